format: 1
difficulty: hard
minutes: 20
competencies: [debugging, volumes, resources]
docs:
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Field Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/field-selectors/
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
        goal: "`evicted.txt` lists the failed Pods, with their reason"
        points: 2
        # The failed pods may have been deleted since, so the file is not compared with the cluster.
        file: evicted.txt
        format: text
        all_of:
          - matches: (?m)^.*(cart-\w+-\w{5}\b.*Evicted|Evicted.*cart-\w+-\w{5}\b)
            message: evicted.txt has no line with the name of a failed Pod of `cart` and its `.status.reason`. The STATUS column is a different field.
          - matches: (?m)^.*(catalog-\w+-\w{5}\b.*Evicted|Evicted.*catalog-\w+-\w{5}\b)
            message: evicted.txt has no line with the name of a failed Pod of `catalog` and its `.status.reason`. The STATUS column is a different field.
          - matches: (?m)^.*(reports-\w+-\w{5}\b.*Evicted|Evicted.*reports-\w+-\w{5}\b)
            message: evicted.txt has no line with the name of a failed Pod of `reports` and its `.status.reason`. The STATUS column is a different field.
          - read_as: lines
            all_of:
              - path: $[?search(@, '(cart|catalog|reports)-') && !search(@, 'Evicted')]
                count: 0
                message: "Lines of evicted.txt that name a Pod and no reason for its failure: {found}. List only the failed Pods."
              - path: $[?search(@, '(cart|catalog|reports)-[a-z0-9]+-[a-z0-9]{5}.*(cart|catalog|reports)-[a-z0-9]+-[a-z0-9]{5}')]
                count: 0
                message: "Lines of evicted.txt that name several Pods: {found}. Write one line for each Pod."

  - id: culprit
    checks:
      - id: directory
        goal: "`directory.txt` names the directory that is full"
        label: Directory
        answer: directory.txt
        # As `du` prints it, or the name alone.
        matches: ^([0-9.]+[KMG]?\s+)?(/var/lib/shop/|shop/|\./|/)?${{ first }}/?$
      - id: name
        goal: "`culprit.txt` names the Deployment that writes there"
        label: Deployment
        answer: culprit.txt
        matches: ^(deploy[a-z.]*[/ ])?${{ apps[0] }}$

  - id: repair
    checks:
      - id: same-command
        goal: That Deployment has the same image and command
        guard: true
        needs: [culprit/name]
        object: deployment/${{ apps[0] }}
        path: $.spec.template.spec.containers[0]
        all_of:
          - {path: $.image, image: "busybox:1.37"}
          - path: $.commandLine
            equals: sh -c '${{ script }}'
            message: The command of the container has been changed.
      - id: bounded
        goal: Its `/data` is a writable `emptyDir` of at most 64Mi, and it has no `hostPath` volume
        needs: [same-command]
        points: 2
        object: deployment/${{ apps[0] }}
        all_of:
          - {path: "$.spec.template.spec.volumes[?@.hostPath]", present: false, message: The Deployment still has a `hostPath` volume.}
          - path: $.computed.containers[0].mounts['/data']
            message: The container has no volume mounted at `/data`.
            all_of:
              - {path: $.emptyDir, message: The volume at `/data` is not an `emptyDir`.}
              - {path: $.emptyDir.sizeLimit, message: The `emptyDir` at `/data` has no `sizeLimit`.}
              - path: $.emptyDir.sizeLimit
                at_most: 64Mi
                message: The `sizeLimit` is {found}. It must be at most 64Mi.
              # A directory and one small file take this much.
              - path: $.emptyDir.sizeLimit
                at_least: 8Ki
                reveal: false
                message: The `sizeLimit` is {found}, which is too small even for a short log. A number with no unit means bytes.
              - {path: $.readOnly, equals: false, message: "`/data` is mounted read-only, so the application cannot write its log."}
      - id: pressure-gone
        goal: The node has no disk pressure
        needs: [culprit/name]
        within: 45
        object: node/worker-1
        all_of:
          - path: $.status.conditions[?@.type=='DiskPressure' && @.status=='True']
            present: false
            message: Node worker-1 still has disk pressure. Is the data still on its disk?
          - path: $.spec.taints[?@.key=='node.kubernetes.io/disk-pressure']
            present: false
            message: Node worker-1 still has the disk-pressure taint.
      - id: stays-up
        goal: That Deployment no longer writes too much, and its Pod keeps running
        needs: [pressure-gone, bounded]
        parts:
          - object: deployment/${{ apps[0] }}
            path: $.spec.template.spec.containers[0].env[?@.value=='trace' && @.name=='LOG_LEVEL']
            present: false
            message: "`LOG_LEVEL` is still `trace`, so the application still writes too much."
          - healthy: {object: "deployment/${{ apps[0] }}", seconds: 30}
      - id: others
        goal: The other two Deployments run again
        guard: true
        needs: [pressure-gone]
        within: 20
        parts:
          - object: deployment/${{ apps[1] }}
            path: $.status.readyReplicas
            at_least: 1
            message: "Ready Pods of `${{ apps[1] }}`: {found}. The Deployment must run again."
          - object: deployment/${{ apps[2] }}
            path: $.status.readyReplicas
            at_least: 1
            message: "Ready Pods of `${{ apps[2] }}`: {found}. The Deployment must run again."

accepted:
  - changes: ["evicted.txt: first line dropped", "evicted.txt: line added"]
    reason: The table needs no heading, and a line that names no Pod does no harm.
  - changes: ["evicted.txt: last line dropped"]
    reason: Sometimes a Pod's replacement is evicted too. One line for each of the three applications is enough.
  - changes: ["deployment/*: touched"]
    reason: The task protects only the image and the command of one Deployment.
  - changes: ["deployment/${{ apps[0] }} *.env[LOG_LEVEL]*"]
    reason: The application writes too much only when the value is `trace`.
  - changes: ["deployment/${{ apps[0] }} *.sizeLimit: lowered*"]
    reason: The task gives only an upper limit, and the log is a few bytes.
