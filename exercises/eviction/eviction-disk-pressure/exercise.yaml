format: 1
difficulty: hard
minutes: 20
competencies: [debugging, volumes, resources]
beyond_exam: true
namespace: shop
requires:
  cluster_changes: true
  node_disk_mib: 256
  kubelet: {evictionPressureTransitionPeriod: 5s, nodeStatusUpdateFrequency: 1s}
images: ["busybox:1.37"]
pictures: [pressure]

values:
  apps: {shuffle: [cart, catalog, reports]}
  first: {token: 5}
  second: {token: 5}
  third: {token: 5}
  directories: {formula: "[first, second, third]"}
  script:
    one_of: ['trap "exit 143" TERM; date >> /data/app.log; [ "$LOG_LEVEL" != trace ] || head -c 252000000 /dev/zero >> /data/trace.log; sleep infinity & wait']

setup:
  - apply: shop.yaml
  - wait: {object: pods, path: "$[?@.status.phase=='Running']", count: 2}
  - script: start-culprit.sh
  - wait:
      within: 150
      object: pods
      all_of:
        - {path: "$[?@.status.reason=='Evicted' && @.metadata.labels.app=='cart']"}
        - {path: "$[?@.status.reason=='Evicted' && @.metadata.labels.app=='catalog']"}
        - {path: "$[?@.status.reason=='Evicted' && @.metadata.labels.app=='reports']"}
        - {path: "$[?@.status.phase=='Pending' && !@.spec.nodeName]", count: 3}

steps:
  - id: list
    checks:
      - id: table
        goal: "`evicted.txt` lists the failed pods, with their reason"
        points: 2
        file: evicted.txt
        format: text
        all_of:
          - matches: (?m)^.*(cart-.*Evicted|Evicted.*cart-)
            message: evicted.txt has no line with a failed pod of `cart` and its reason. STATUS is not the reason.
          - matches: (?m)^.*(catalog-.*Evicted|Evicted.*catalog-)
            message: evicted.txt has no line with a failed pod of `catalog` and its reason. STATUS is not the reason.
          - matches: (?m)^.*(reports-.*Evicted|Evicted.*reports-)
            message: evicted.txt has no line with a failed pod of `reports` and its reason. STATUS is not the reason.
          - not: {matches: '(?m)Pending|^(cart|catalog|reports)-\S+\s*(<none>\s*)*$'}
            message: evicted.txt also lists pods that have not failed.

  - id: culprit
    checks:
      - id: directory
        goal: "`directory.txt` names the directory that is full"
        label: Directory
        answer: directory.txt
        matches: ^.*${{ first }}.*$
      - id: name
        goal: "`culprit.txt` names the Deployment that writes there"
        label: Deployment
        answer: culprit.txt
        matches: ^(deploy[a-z.]*/)?${{ apps[0] }}$

  - id: repair
    checks:
      - id: same-command
        goal: The culprit runs the same command
        guard: true
        needs: [culprit/name]
        object: deployment/${{ apps[0] }}
        path: $.spec.template.spec.containers[0].commandLine
        equals: sh -c '${{ script }}'
        message: The container's command has been changed.
      - id: bounded
        goal: Its `/data` is an `emptyDir` of at most 64Mi, and it mounts nothing of the node's
        needs: [same-command]
        points: 2
        python: data_is_bounded
      - id: pressure-gone
        goal: The node is free of disk pressure
        needs: [culprit/name]
        within: 45
        object: node/worker-1
        path: $.spec.taints[?@.key=='node.kubernetes.io/disk-pressure']
        present: false
        message: Node worker-1 still has the disk-pressure taint. Is the data still on its disk?
      - id: stays-up
        goal: The culprit runs, and stays up
        needs: [pressure-gone, bounded]
        healthy: {object: "deployment/${{ apps[0] }}", seconds: 30}
        hint: If it still writes too much, it is evicted again.
      - id: others
        goal: The other two run again
        guard: true
        needs: [pressure-gone]
        within: 20
        object: deployments
        path: $[?(@.metadata.name=='${{ apps[1] }}' || @.metadata.name=='${{ apps[2] }}') && @.status.readyReplicas > 0]
        count: 2
        message: "Of the other two Deployments, the number with a Ready pod is {found}."
