format: 1
difficulty: exam
activity: build
minutes: 9
competencies: [helm]
docs:
  helm upgrade: https://helm.sh/docs/helm/helm_upgrade/
  helm template: https://helm.sh/docs/helm/helm_template/
  Using Helm: https://helm.sh/docs/intro/using_helm/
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
        parts:
          - helm: {release: "${{ api }}"}
            reveal: false
            all_of:
              - {path: $.chart, equals: webapp}
              - {path: $.version, equals: 2.0.0, message: "The release has chart version {found}, which is not the newest."}
          - object: secrets
            all_of:
              - path: $[?@.metadata.labels.name=='${{ api }}' && @.metadata.labels.origin=='platform']
                present: true
                message: Release `${{ api }}` has been uninstalled, and its history is lost. Reset the lab to get it back.
              - path: $[?@.metadata.labels.name=='${{ api }}' && @.metadata.labels.status=='uninstalled']
                present: false
                message: Release `${{ api }}` has been uninstalled, and the task does not allow that. Reset the lab to try again.
      - id: values
        goal: Its values set 2 replicas, and its other values are the same as before
        helm: {release: "${{ api }}"}
        path: $.values
        all_of:
          - {path: $.replicaCount, equals: 2}
          - reveal: false
            message: A value is not the same as in revision 1 of the release.
            all_of:
              - {path: $.service.port, equals: "${{ port }}"}
              - {path: $.env, default: {}, equals: {TENANT: "${{ tenant }}"}}
              - {path: $.podLabels, default: {}, equals: {tier: backend}}
              - {path: $.image.repository, equals: lab.test/app}
              - {path: $.service.type, default: ClusterIP, equals: ClusterIP}
              - {path: $.resources, default: {}, equals: {}}
              - {path: $.ingress.enabled, default: false, equals: false}
              - {path: $.ingress.host, default: "", equals: ""}
      - id: answers
        goal: It runs 2 replicas of the application that the new chart chooses, on the same port as before
        needs: [newest, values]
        within: 30
        parts:
          - helm: {release: "${{ api }}"}
            path: $.values.image.tag
            default: ""
            equals: ""
            reveal: false
            message: The values set the image tag to `{found}`. Before the upgrade they set no tag, so the chart chose it.
          - {object: "deployment/${{ api }}", path: $.spec.replicas, equals: 2}
          - request: {url: "http://${{ api }}:${{ port }}/"}
            path: $.json.version
            equals: v3
            reveal: false
            message: The application reports version {found}. The newest chart installs v3.

  - id: uninstall
    checks:
      - id: others
        goal: The other releases of `site` are still installed, and have not changed
        guard: true
        parts:
          - helm: {release: "${{ sites[1] }}"}
          - helm: {release: "${{ sites[2] }}"}
          - unchanged:
              objects:
                - deployment/${{ sites[1] }}
                - service/${{ sites[1] }}
                - configmap/${{ sites[1] }}
                - deployment/${{ sites[2] }}
                - service/${{ sites[2] }}
                - configmap/${{ sites[2] }}
      - id: gone
        goal: The release that is set to run nginx ${{ retired }} is uninstalled
        points: 2
        within: 5
        parts:
          # The Deployment comes first, as the other parts would give away the name of the release.
          - object: deployments
            path: $[?@.metadata.name=='${{ sites[0] }}']
            present: false
            message: The Deployment of the release that is set to run nginx ${{ retired }} still exists.
          - helm: {release: "${{ sites[0] }}", installed: false}
          - object: services
            path: $[?@.metadata.name=='${{ sites[0] }}']
            present: false
            message: Service `${{ sites[0] }}` of the uninstalled release still exists.
          - object: configmaps
            path: $[?@.metadata.name=='${{ sites[0] }}']
            present: false
            message: ConfigMap `${{ sites[0] }}` of the uninstalled release still exists.

  - id: render
    checks:
      - id: not-installed
        goal: "`${{ cache }}` is not installed or applied"
        guard: true
        parts:
          - helm: {release: "${{ cache }}", installed: false}
          - object: statefulsets
            path: $[?@.metadata.name=='${{ cache }}']
            present: false
            message: StatefulSet `${{ cache }}` is in the cluster. The task asks only for the file.
          - object: services
            path: $[?@.metadata.name=='${{ cache }}']
            present: false
            message: Service `${{ cache }}` is in the cluster. The task asks only for the file.
          - object: secrets
            path: $[?@.metadata.name=='${{ cache }}']
            present: false
            message: Secret `${{ cache }}` is in the cluster. The task asks only for the file.
      - id: workload
        goal: "`helm-${{ cache }}.yaml` has the StatefulSet of that chart version, with ${{ size }} of storage"
        file: helm-${{ cache }}.yaml
        object: statefulset/${{ cache }}
        all_of:
          - path: $.metadata.labels['helm.sh/chart']
            default: none
            equals: cache-0.3.0
            reveal: false
            message: The chart label of the StatefulSet is `{found}`. The task asks for version 0.3.0 of `cache`.
          - path: $.spec.volumeClaimTemplates[0]
            present: true
            message: The StatefulSet has no persistent storage. Read the default values of the chart again.
          - path: $.spec.volumeClaimTemplates[0].spec.resources.requests.storage
            quantity: ${{ size }}
          - reveal: false
            message: The StatefulSet is not what the chart renders when the other values are the defaults.
            all_of:
              - {path: $.spec.replicas, equals: 1}
              - {path: $.spec.serviceName, equals: "${{ cache }}"}
              - path: $.metadata.labels
                contains: {app.kubernetes.io/name: cache, app.kubernetes.io/instance: "${{ cache }}"}
              - path: $.spec.selector.matchLabels
                equals: {app.kubernetes.io/name: cache, app.kubernetes.io/instance: "${{ cache }}"}
              - {path: "$.spec.volumeClaimTemplates[0].metadata.name", equals: data}
              - {path: "$.spec.volumeClaimTemplates[0].spec.accessModes", equals: [ReadWriteOnce]}
              - path: $.spec.template.spec.containers[0]
                all_of:
                  - {path: $.image, image: "redis:7.2"}
                  - {path: $.commandLine, equals: "redis-server --requirepass '$(REDISCLI_AUTH)' --maxmemory 16mb"}
                  - path: $.env
                    equals: [{name: REDISCLI_AUTH, valueFrom: {secretKeyRef: {name: "${{ cache }}", key: password}}}]
                  - {path: $.volumeMounts, contains: {name: data, mountPath: /data}}
      - id: rest
        goal: It also has the Service and the Secret with the password, and no other object
        parts:
          - file: helm-${{ cache }}.yaml
            object: secret/${{ cache }}
            path: $.computed.data.password
            equals: ${{ password[0] }}
          - file: helm-${{ cache }}.yaml
            object: service/${{ cache }}
            reveal: false
            message: The Service is not what the chart renders.
            all_of:
              - {path: $.spec.clusterIP, default: "", equals: None}
              - {path: $.spec.ports, contains: {port: 6379, targetPort: 6379}}
              - path: $.spec.selector
                equals: {app.kubernetes.io/name: cache, app.kubernetes.io/instance: "${{ cache }}"}
          - file: helm-${{ cache }}.yaml
            path: $[?@.kind]
            count: 3
            reveal: false
            message: The file has {found} objects. The chart renders 3.

accepted:
  - changes: ["helm-${{ cache }}.yaml#1 metadata.labels*", "helm-${{ cache }}.yaml#2 metadata.labels*"]
    reason: No value of the chart changes the labels of the Secret or the Service, and nothing selects these objects by them.
