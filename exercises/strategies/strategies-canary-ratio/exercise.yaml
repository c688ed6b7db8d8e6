format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [strategies, services]
docs:
  Managing Workloads: https://kubernetes.io/docs/concepts/workloads/management/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2"]

values:
  ns: {one_of: [garnet, granite, gypsum, galena]}
  app: {one_of: [quotes, ratings, recipes, routes]}
  tier: {one_of: [public, edge, front]}
  plan: {one_of: [[5, 1], [5, 2], [4, 1]]}
  total: {formula: "plan[0]"}
  canaries: {formula: "plan[1]"}
  percent: {formula: "100 * canaries // total"}
  region: {one_of: [north, south, east, west]}

setup:
  - apply: stable.yaml
  - wait: {object: "deployment/${{ app }}-stable", path: $.status.readyReplicas, equals: 2}

steps:
  - id: canary
    checks:
      - id: as-asked
        goal: Deployment `${{ app }}-canary` has the new image, and its Pods have the label `track=canary`
        object: deployment/${{ app }}-canary
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: any, image: "lab.test/app:v2"}
          - {path: $.spec.template.metadata.labels.track, equals: canary}
      - id: same-settings
        goal: Its Pods have the same environment variables as the stable Pods
        within: 5
        parts:
          - exec: {object: "deployment/${{ app }}-canary", command: [env]}
            matches: (?m)^REGION=
            message: A canary Pod does not have the variable `REGION`, which the stable Pods have.
          - exec: {object: "deployment/${{ app }}-canary", command: [printenv, REGION]}
            equals: ${{ region }}
            reveal: false
            message: "`REGION` is `{found}` in a canary Pod, and `${{ region }}` in the stable Pods."
          - object: deployment/${{ app }}-canary
            path: $.spec.template.spec.containers[*].env[*].name
            match: all
            default: REGION
            equals: REGION
            reveal: false
            message: The canary has the variable `{found}`, which the stable Pods do not have.
          # This notices `envFrom`. The other names come from the image, the runtime and the Services.
          - exec: {object: "deployment/${{ app }}-canary", command: [env]}
            read_as: lines
            all_of:
              - path: $[*]
                match: all
                matches: ^(REGION|APP_VERSION|PATH|HOME|HOSTNAME|TERM|PWD|SHLVL|\w+_(SERVICE|PORT)\w*)=
                message: A canary Pod has `{found}`. The stable Pods do not have that variable.
          - next_pod: {object: "deployment/${{ app }}-canary", command: [printenv, REGION]}
            equals: ${{ region }}
            reveal: false
            message: "`REGION` would be `{found}` in a new canary Pod. It is `${{ region }}` in the stable Pods."

  - id: share
    checks:
      - id: service-kept
        goal: Service `${{ app }}` is unchanged
        guard: true
        unchanged: {objects: ["service/${{ app }}"]}
      - id: stable-kept
        goal: In `${{ app }}-stable`, only the number of replicas has changed
        guard: true
        unchanged: {objects: ["deployment/${{ app }}-stable"], except: [$.spec.replicas]}
      - id: ratio
        goal: The Service has ${{ total }} Ready Pods, and ${{ percent }}% of them are canary Pods
        needs: [canary/as-asked]
        points: 2
        within: 10
        reveal: false
        parts:
          - object: deployment/${{ app }}-canary
            all_of:
              - path: $.spec.template.metadata.labels
                contains: {app: "${{ app }}", tier: "${{ tier }}"}
                message: The canary's Pod template has the labels `{found}`, so Service `${{ app }}` does not select its Pods.
              - path: $.spec.replicas
                equals: ${{ canaries }}
                message: The canary's `replicas` is {found}, which is not ${{ percent }}% of ${{ total }} Pods.
          - object: deployment/${{ app }}-stable
            path: $.spec.replicas
            equals: ${{ total - canaries }}
            message: The stable Deployment's `replicas` is {found}, which is not ${{ 100 - percent }}% of ${{ total }} Pods.
          - object: endpointslices
            all_of:
              - path: >-
                  $[?@.metadata.labels['kubernetes.io/service-name']=='${{ app }}'].endpoints[?@.conditions.ready==true
                  && match(@.targetRef.name, '${{ app }}-canary-.+')]
                count: ${{ canaries }}
                message: The number of Ready canary Pods behind the Service is {found}. It must be ${{ canaries }}.
              - path: $[?@.metadata.labels['kubernetes.io/service-name']=='${{ app }}'].endpoints[?@.conditions.ready==true]
                count: ${{ total }}
                message: The number of Ready Pods behind the Service is {found}. The task asks for ${{ total }}.
      - id: traffic
        goal: Every request is answered, and the new version answers about ${{ percent }}% of them
        within: 3
        request: {url: "http://${{ app }}/", count: 120, share: "${{ canaries / total }}"}
        path: $.json.version
        equals: v2
        message: The new version answered {found} of the requests.
        hint: See which Pods the Service selects, with `kubectl describe service ${{ app }} -n ${{ ns }}`.

accepted:
  - changes:
      - "deployment/${{ app }}-canary spec.template.spec.containers[app].readinessProbe: dropped"
      - "deployment/${{ app }}-canary spec.template.spec.containers[app].readinessProbe.periodSeconds: *"
      - "deployment/${{ app }}-canary spec.template.spec.containers[app].readinessProbe.httpGet.path: dropped"
      - "deployment/${{ app }}-canary spec.template.spec.containers[app].ports*"
    reason: The task asks for no probe and no declared port. The first solution only copies them from the stable Deployment.
  - changes: ["deployment/${{ app }}-canary spec.selector.matchLabels.*: dropped"]
    reason: The task gives the labels of the Pods, and not the Deployment's selector. Each Deployment still manages only its own Pods.
  - changes: ["deployment/${{ app }}-canary spec.template.spec.containers[canary].envFrom[0]: REGION typed in"]
    reason: The task asks for the same variables, and does not say where their values come from.
