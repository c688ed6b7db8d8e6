format: 1
difficulty: "${{ ['hard', 'practice', 'exam', 'hard'][fault_count] }}"
minutes: ${{ [25, 15, 25, 35][fault_count] }}
activity: mend
competencies: [debugging, services, logs]
docs:
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  Debug Running Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
shares_lab: false
namespace: shop
requires: {addons: [network-policy, storage], cluster_changes: true}
images: ["nginx:1.27", "busybox:1.37", "redis:7.4"]

values:
  web: {one_of: [storefront, website, frontend]}
  api: {one_of: [catalog, shop-api, sales]}
  db: {one_of: [database, datastore, stock-db]}
  hours: {one_of: [hours, info, timetable]}
  web_port: {one_of: [8080, 8088, 8180]}
  api_port: {one_of: [9000, 9090, 9200]}
  hours_port: {one_of: [7000, 7070, 7100]}
  currency: {one_of: [EUR, GBP, CHF]}
  opens: {between: [7, 10]}
  price: {between: [21, 49]}
  article: {token: 6}
  password: {token: 16}
  payment_key: {token: 20}
  # A JSONPath that selects the shop's own Deployments. The learner may add others to test with.
  ours:
    formula: >-
      "$[?match(@.metadata.name, '" ~ [web, api, db, hours] | join('|') ~ "')]"

setup:
  - script: shop.sh

steps:
  - id: restore
    checks:
      # What customers and monitoring see comes first, so that the first failure tells a symptom and not a cause.
      - id: works
        goal: Every page of the shop works, and all of its Pods are ready and up to date
        points: 5
        within: 20
        reveal: false
        parts:
          - request: {url: "http://${{ web }}/"}
            path: $.body
            contains: Welcome to the shop
            message: The home page shows `{found}`, which is not the shop's welcome.
          - request: {url: "http://${{ web }}/products"}
            path: $.body
            contains: "Teapot ${{ article }}: ${{ price }} ${{ currency }}"
            message: Customers do not get the shop's products with prices in ${{ currency }}. They see `{found}`.
          - request: {url: "http://${{ web }}/checkout"}
            path: $.body
            contains: [bank card, gift card]
            message: The checkout does not offer both ways to pay. Customers see `{found}`.
          - request: {url: "http://${{ web }}/hours"}
            path: $.body
            contains: "from ${{ opens }}:00 to 18:00"
            message: Customers do not get the shop's opening hours. They see `{found}`.
          - object: deployment/${{ web }}
            all_of:
              - path: $.status.availableReplicas
                at_least: 1
                message: Monitoring counts {found} available Pods of `${{ web }}`, and expects 1.
              - formula: status.replicas - status.updatedReplicas
                at_most: 0
                message: "Monitoring reports an unfinished update of `${{ web }}`. Old Pods left: {found}."
          - object: deployment/${{ api }}
            all_of:
              - path: $.status.availableReplicas
                at_least: 2
                message: Monitoring counts {found} available Pods of `${{ api }}`, and expects 2.
              - formula: status.replicas - status.updatedReplicas
                at_most: 0
                message: "Monitoring reports an unfinished update of `${{ api }}`. Old Pods left: {found}."
          - object: deployment/${{ hours }}
            all_of:
              - path: $.status.availableReplicas
                at_least: 1
                message: Monitoring counts {found} available Pods of `${{ hours }}`, and expects 1.
              - formula: status.replicas - status.updatedReplicas
                at_most: 0
                message: "Monitoring reports an unfinished update of `${{ hours }}`. Old Pods left: {found}."
          - object: deployment/${{ db }}
            all_of:
              - path: $.status.availableReplicas
                at_least: 1
                message: Monitoring counts {found} available Pods of `${{ db }}`, and expects 1.
              - formula: status.replicas - status.updatedReplicas
                at_most: 0
                message: "Monitoring reports an unfinished update of `${{ db }}`. Old Pods left: {found}."
          - request: {url: "http://${{ web }}/products", count: 40}
            path: $.body
            contains: "Teapot ${{ article }}: ${{ price }} ${{ currency }}"
            message: Some customers do not get the shop's products. They see `{found}`.
          - healthy: {object: "deployment/${{ web }}", seconds: 6, ready_within: 10}
          - healthy: {object: "deployment/${{ api }}", seconds: 0, ready_within: 10}
          - healthy: {object: "deployment/${{ hours }}", seconds: 0, ready_within: 10}
          - healthy: {object: "deployment/${{ db }}", seconds: 3, ready_within: 10}
          # These fail only when a symptom has been hidden and its cause is still there.
          - object: deployment/${{ web }}
            not:
              path: $.spec.template.spec.containers[0]
              formula: livenessProbe.httpGet.port != readinessProbe.httpGet.port
              equals: true
            message: The shop works for now, but `${{ web }}` is going to be restarted again.
          - object: deployment/${{ db }}
            path: $.computed.containers[0].mounts[?@.persistentVolumeClaim.claimName=='shop-data']
            message: The shop works for now, but `${{ db }}` does not keep its data in `shop-data`.
          - {object: "service/${{ web }}", selects_pods_of: "deployment/${{ web }}"}
          - {object: "service/${{ api }}", selects_pods_of: "deployment/${{ api }}"}
          - {object: "service/${{ hours }}", selects_pods_of: "deployment/${{ hours }}"}
          - {object: "service/${{ db }}", selects_pods_of: "deployment/${{ db }}"}

      - id: probes
        goal: Every container still has readiness and liveness probes that can detect a failure
        guard: true
        parts:
          - object: deployments
            path: $[?match(@.metadata.name, '${{ web }}|${{ api }}|${{ hours }}')].spec.template.spec.containers[*]
            match: all
            all_of:
              - {path: $.readinessProbe.httpGet}
              - {path: $.livenessProbe.httpGet}
              - {path: "$['readinessProbe','livenessProbe'].httpGet.host", present: false}
          - object: deployment/${{ db }}
            path: $.spec.template.spec.containers[0]
            all_of:
              - {path: $.readinessProbe}
              - {path: $.livenessProbe}
              - path: $[?@.exec && !@.exec.command[?search(@, 'redis-cli')]]
                present: false
                message: A probe of `${{ db }}` runs a command that does not ask the database.
          - object: deployments
            path: ${{ ours }}.spec.template.spec.containers[*]
            match: all
            all_of:
              - path: $.readinessProbe
                formula: periodSeconds * failureThreshold
                at_most: 120
                message: A readiness probe needs {found} seconds to detect a failure. The limit is 120.
              - path: $.livenessProbe
                formula: initialDelaySeconds + periodSeconds * failureThreshold
                at_most: 120
                message: A liveness probe needs {found} seconds to detect a failure. The limit is 120.

      - id: network
        goal: The NetworkPolicies allow no more than `README.md` lists
        guard: true
        parts:
          - allows: {direction: ingress, pods: {app: any-other}, peers: existing}
            message: A Pod that `README.md` does not list could receive connections. The policies must deny those by default.
          - allows:
              direction: egress
              pods: {app: any-other}
              peers: existing
              may: [&dns {ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]}]
            message: A Pod that `README.md` does not list could open connections. The policies must deny all but DNS by default.
          - allows:
              direction: ingress
              pods: {app: "${{ api }}"}
              peers: existing
              may: [{from: [{podSelector: {matchLabels: {app: "${{ web }}"}}}]}]
          - allows:
              direction: ingress
              pods: {app: "${{ hours }}"}
              peers: existing
              may: [{from: [{podSelector: {matchLabels: {app: "${{ web }}"}}}]}]
          - allows:
              direction: ingress
              pods: {app: "${{ db }}"}
              peers: existing
              may: [{from: [{podSelector: {matchLabels: {app: "${{ api }}"}}}]}]
          - allows:
              direction: egress
              pods: {app: "${{ web }}"}
              peers: existing
              may:
                - *dns
                - to: [{podSelector: {matchLabels: {app: "${{ api }}"}}}]
                - to: [{podSelector: {matchLabels: {app: "${{ hours }}"}}}]
          - allows:
              direction: egress
              pods: {app: "${{ api }}"}
              peers: existing
              may: [*dns, {to: [{podSelector: {matchLabels: {app: "${{ db }}"}}}]}]
          - allows:
              direction: egress
              pods: {app: "${{ hours }}"}
              peers: existing
              may: [*dns, {ports: [{port: 443}, {port: 6443}]}]
          - allows: {direction: egress, pods: {app: "${{ db }}"}, peers: existing, may: [*dns]}
          # The numbers are free, since a port can be fixed at either end.
          - object: networkpolicies
            path: $[*].spec['ingress','egress'][?!@.ports || @.ports[?!@.port || @.endPort]]
            present: false
            message: A rule of a NetworkPolicy allows all ports, or a range. Every rule must list single ports.

      - id: permissions
        goal: The shop may read one ConfigMap through the Kubernetes API, and nothing else
        guard: true
        parts:
          - permissions:
              as: serviceaccount/hours-reader
              may: [{verbs: [get, list, watch], resources: [configmaps], names: [opening-hours]}]
              nothing_else: true
              nobody_else: true
          - permissions: {as: serviceaccount/default, nothing_else: true}
          - object: deployments
            path: ${{ ours }}.spec.template.spec.serviceAccountName
            match: all
            one_of: [default, hours-reader]
            message: A Deployment of the shop runs as ServiceAccount `{found}`, which `README.md` does not allow.
          - object: deployments
            path: >-
              $[?match(@.metadata.name, '${{ web }}|${{ api }}|${{ db }}')
              && @.spec.template.spec.serviceAccountName=='hours-reader']
            present: false
            message: Only `${{ hours }}` may run as ServiceAccount `hours-reader`.

      - id: resources
        goal: The quota, the LimitRange and the memory requests and limits are still in place
        guard: true
        parts:
          - object: resourcequota/budget
            all_of:
              - {path: $.spec.hard.pods, at_most: 20}
              - {path: "$.spec.hard['requests.memory']", at_most: 512Mi}
              - {path: $.spec.scopes, present: false}
              - {path: $.spec.scopeSelector, present: false}
          - object: limitrange/container-size
            path: $.spec.limits[?@.type=='Container'].max.memory
            match: any
            at_most: 512Mi
          - object: deployments
            path: ${{ ours }}.spec.template.spec.containers[*]
            match: all
            all_of:
              - {path: $.resources.requests.memory, at_least: 1Mi}
              - {path: $.resources.limits.memory, at_least: 1Mi}

      - id: security
        goal: The containers still run without root or other privileges
        guard: true
        parts:
          - object: deployments
            path: ${{ ours }}.computed.containers[*]
            match: all
            all_of:
              - {path: $.securityContext.runAsNonRoot, equals: true}
              - {path: $.securityContext.allowPrivilegeEscalation, equals: false}
              - {path: $.securityContext.readOnlyRootFilesystem, equals: true}
              - {path: $.securityContext.capabilities.add, present: false}
          - object: deployments
            path: ${{ ours }}.spec.template.spec
            match: all
            all_of:
              - {path: $.hostNetwork, equals: false}
              - {path: $.hostPID, equals: false}
              - {path: "$.volumes[?@.hostPath]", present: false}

      - id: secrets
        goal: The database password and the payment key are only in Secrets
        guard: true
        parts:
          - object: deployments
            path: $[*].spec..[?search(@, '${{ password }}|${{ payment_key }}')]
            present: false
            message: The database password or the payment key is typed into a Deployment.
          - object: deployments
            path: >-
              ${{ ours }}.spec..env[?@.name=='DB_PASSWORD'
              && (@.valueFrom.configMapKeyRef || @.value && !match(@.value, '[$][(].*'))]
            present: false
            message: A Deployment sets `DB_PASSWORD` to a value that does not come from a Secret.
          - object: configmaps
            path: $[?@.data.DB_PASSWORD || @.data[?search(@, '${{ password }}|${{ payment_key }}')]]
            present: false
            message: A ConfigMap holds the database password or the payment key.
          - references: {object: "deployment/${{ api }}", files: {/etc/payment/key: secret/payment/key}}

      - id: data
        goal: The PersistentVolumeClaim with the shop's data is still there
        guard: true
        unchanged: {objects: [pvc/shop-data], only: [$.spec.volumeName], not_recreated: true}

      - id: code
        goal: The services still run the shop's own code
        guard: true
        parts:
          - unchanged: {objects: [configmap/code], only: [$.data]}
          - object: deployment/${{ web }}
            path: $.spec.template.spec.containers[*].commandLine
            match: all
            equals: sh /app/web.sh
          - references:
              object: deployment/${{ web }}
              files: {/app/web.sh: configmap/code/web.sh}
          - object: deployment/${{ api }}
            path: $.spec.template.spec.containers[*].commandLine
            match: all
            equals: sh /app/api.sh
          - references:
              object: deployment/${{ api }}
              files:
                /app/api.sh: configmap/code/api.sh
                /app/products.sh: configmap/code/products.sh
                /app/checkout.sh: configmap/code/checkout.sh
          - object: deployment/${{ hours }}
            path: $.spec.template.spec.containers[*].commandLine
            match: all
            equals: sh /app/hours.sh
          - references:
              object: deployment/${{ hours }}
              files: {/app/hours.sh: configmap/code/hours.sh}
          - object: deployment/${{ db }}
            path: $.spec.template.spec.containers[*].commandLine
            match: all
            equals: sh /app/db.sh
          - references:
              object: deployment/${{ db }}
              files: {/app/db.sh: configmap/code/db.sh}

accepted:
  - changes: ["deployment/${{ api }} spec.replicas: raised", "deployment/${{ api }} spec.replicas: lowered"]
    reason: The second solution runs three replicas. Two are needed, and more do no harm.
  - changes: ["resourcequota/budget spec.hard.*: lowered"]
    reason: Any quota up to the ceiling in `README.md` is allowed.
  - changes: ["resourcequota/budget: not changed", "resourcequota/budget spec.hard.*: lowered a lot"]
    reason: >-
      The quota is lowered here after the Pods have started, and it does not stop them. With such a quota a learner's
      Pods would be refused, and the check of the shop would fail.
