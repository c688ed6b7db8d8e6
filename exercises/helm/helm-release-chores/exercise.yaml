format: 1
difficulty: exam
activity: build
minutes: 9
competencies: [helm]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [charts]}
images: ["lab.test/app:v1", "lab.test/app:v3"]

values:
  ns: {one_of: [yarrow, yew, yonder, yucca]}
  api: {one_of: [orders, invoices, payouts, returns]}
  port: {one_of: [8084, 8282, 8888, 9100]}
  tenant: {token: 6}
  sites: {shuffle: [spring, summer, autumn, winter]}
  retired: {one_of: ["1.23", "1.24", "1.25"]}
  cache: {one_of: [baskets, tokens, lookups]}
  size: {one_of: [200Mi, 300Mi, 500Mi]}
  password:
    one_of: [[walnut, d2FsbnV0], [pebble, cGViYmxl], [meadow, bWVhZG93]]

setup:
  - script: releases.sh
  - wait: {object: deployments, path: "$[?@.metadata.name]", count: 4}

steps:
  - id: upgrade
    checks:
      - id: newest
        goal: Release `${{ api }}` has been upgraded to the newest version of its chart
        run: {script: "helm get metadata ${{ api }} -o json", format: json}
        message: Namespace `${{ ns }}` has no release `${{ api }}`.
        all_of:
          - {path: $.version, equals: 2.0.0, reveal: false, message: "Version {found} of the chart is not the newest."}
          - {path: $.status, equals: deployed, reveal: false, message: "The release's status is `{found}`."}
          - {path: $.revision, at_least: 2, reveal: false, message: "The release was installed afresh."}
      - id: values
        goal: It has 2 replicas, and all its other values
        run: {script: "helm get values ${{ api }} --all -o json", format: json}
        message: Namespace `${{ ns }}` has no release `${{ api }}`.
        all_of:
          - {path: $.replicaCount, equals: 2, message: "By the release's values, the number of replicas is {found}."}
          - contains: {service: {port: "${{ port }}"}, env: {TENANT: "${{ tenant }}"}, podLabels: {tier: backend}}
            reveal: false
            message: The release has lost some of its values. Its first revision still has them.
      - id: answers
        goal: The new application answers on the same port as before
        needs: [newest, values]
        within: 30
        request: {url: "http://${{ api }}:${{ port }}/"}
        path: $.json.version
        equals: v3
        reveal: false
        message: The application reports version {found}, which is not the one that the newest chart comes with.

  - id: uninstall
    checks:
      - id: others
        goal: The other releases of `site` are still installed
        guard: true
        run:
          script: |
            for name in ${{ sites[1] }} ${{ sites[2] }}; do
              helm list --deployed --short | grep -qx $name
              kubectl get deployment $name -o name
            done
        reveal: false
        message: A release that should have stayed is gone, or has lost its Deployment.
      - id: gone
        goal: The release that is set to run nginx ${{ retired }} is uninstalled
        points: 2
        within: 5
        run:
          script: |
            helm list --deployed --failed --pending --short | sed 's/^/release /'
            kubectl get deployments,services,configmaps -o name
        reveal: false
        all_of:
          - not: {matches: "(?m)^release ${{ sites[0] }}$"}
            message: Helm still has the release that is set to run nginx ${{ retired }}.
          - not: {matches: "(?m)/${{ sites[0] }}$"}
            message: Helm no longer lists the release, but some of its objects are still there.

  - id: render
    checks:
      - id: not-installed
        goal: "`${{ cache }}` is not installed"
        guard: true
        object: statefulsets
        path: $[?@.metadata.name=='${{ cache }}']
        present: false
        message: StatefulSet `${{ cache }}` is in the cluster. Only the file was asked for.
      - id: workload
        goal: "`helm-${{ cache }}.yaml` has the StatefulSet of that chart version, with ${{ size }} of storage"
        file: helm-${{ cache }}.yaml
        object: statefulset/${{ cache }}
        all_of:
          - path: $.metadata.labels['helm.sh/chart']
            equals: cache-0.3.0
            reveal: false
            message: The StatefulSet does not come from version 0.3.0 of `cache`.
          - path: $.spec.volumeClaimTemplates[0]
            present: true
            message: The StatefulSet claims no storage. Read the chart's default values again.
          - path: $.spec.volumeClaimTemplates[0].spec.resources.requests.storage
            quantity: ${{ size }}
      - id: rest
        goal: It also has the Service, and the Secret with the password
        file: helm-${{ cache }}.yaml
        all_of:
          - {path: "$[?@.kind=='Service']", present: true, message: The file has no Service.}
          - path: $[?@.kind=='Secret'].data.password
            equals: ${{ password[1] }}
            reveal: false
            message: The file has no Secret with the password that was asked for.
