format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [quotas, resources]
docs:
  Resource Quotas: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  Limit Ranges: https://kubernetes.io/docs/concepts/policy/limit-range/
  Configure Default Memory Requests and Limits for a Namespace: https://kubernetes.io/docs/tasks/administer-cluster/manage-resources/memory-default-namespace/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [quarry, quartz, quay, quince]}
  app: {one_of: [planner, tracker, notifier]}
  quota: {one_of: [team-budget, allowance, team-share]}
  range: {one_of: [container-sizes, house-rules, sizing]}
  pods: {between: [5, 9]}
  total_cpu: {one_of: [400, 600, 800]}
  total_memory: {one_of: [640, 768, 896]}
  cpu: {one_of: [10, 15, 20]}
  memory: {one_of: [16, 20, 24]}
  limit: {one_of: [48, 64, 80]}
  most: {one_of: [160, 192, 256]}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: quota
    checks:
      - id: totals
        goal: ResourceQuota `${{ quota }}` limits the Pods, the CPU requests and the memory limits
        points: 2
        object: resourcequota/${{ quota }}
        all_of:
          - path: $.spec.hard['pods','count/pods']
            default: any number of
            quantity: ${{ pods }}
            message: The quota allows {found} Pods. The task asks for ${{ pods }}.
          - path: $.spec.hard['requests.cpu','cpu']
            default: any amount
            quantity: ${{ total_cpu }}m
            message: The quota allows {found} of CPU requests in total. The task asks for ${{ total_cpu }}m.
          - path: $.spec.hard['limits.memory']
            default: any amount
            quantity: ${{ total_memory }}Mi
            message: The quota allows {found} of memory limits in total. The task asks for ${{ total_memory }}Mi.
          - path: $.spec['scopes','scopeSelector']
            present: false
            message: The quota has a scope, so it does not count every Pod. It must count the whole namespace.
      - id: node-ports
        goal: It refuses a NodePort Service, and allows a ClusterIP Service
        within: 10
        parts:
          - dry_run:
              manifests: [{apiVersion: v1, kind: Service, spec: {type: ClusterIP, ports: [{port: 80}]}}]
            message: The cluster refuses a Service of type ClusterIP. It must allow it.
          - object: resourcequota/${{ quota }}
            path: $.spec.hard['services.nodeports']
            default: any number of
            quantity: 0
            reveal: false
            message: The quota allows {found} node ports. It must allow none.
          - dry_run:
              manifests: [{apiVersion: v1, kind: Service, spec: {type: NodePort, ports: [{port: 80}]}}]
              allowed: false
              because: exceeded quota

  - id: range
    checks:
      # A full quota refuses the trial Pods too, so `because` counts only a LimitRange's refusals, and a missing default.
      - id: defaults
        goal: LimitRange `${{ range }}` gives the defaults to a container that has no requests or limits
        points: 2
        within: 5
        parts:
          - object: limitrange/${{ range }}
            path: $.spec.limits[?@.type=='Container']
            message: The LimitRange has no entry with the type `Container`.
            all_of:
              - path: $.defaultRequest.cpu
                default: not set
                quantity: ${{ cpu }}m
                message: The default CPU request is {found}. The task asks for ${{ cpu }}m.
              - path: $.defaultRequest.memory
                default: not set
                quantity: ${{ memory }}Mi
                message: The default memory request is {found}. The task asks for ${{ memory }}Mi.
              - path: $.default.memory
                default: not set
                quantity: ${{ limit }}Mi
                message: The default memory limit is {found}. The task asks for ${{ limit }}Mi.
          - dry_run:
              manifests: [{apiVersion: v1, kind: Pod, spec: {containers: [{name: app, image: "busybox:1.37"}]}}]
              because: per (Container|Pod)|must specify
            path: $.spec.containers[0].resources
            all_of:
              - {path: $.requests.cpu, quantity: "${{ cpu }}m"}
              - {path: $.requests.memory, quantity: "${{ memory }}Mi"}
              - {path: $.limits.memory, quantity: "${{ limit }}Mi"}
      - id: ceiling
        goal: A container may have a memory limit of ${{ most }}Mi, and no more
        within: 5
        parts:
          - object: limitrange/${{ range }}
            path: $.spec.limits[?@.type=='Container'].max.memory
            default: not set
            quantity: ${{ most }}Mi
            message: The maximum memory for a container is {found}. The task asks for ${{ most }}Mi.
          - dry_run:
              manifests:
                - apiVersion: v1
                  kind: Pod
                  spec: {containers: [{name: app, image: "busybox:1.37", resources: {limits: {memory: "${{ most }}Mi"}}}]}
              because: maximum memory usage
            message: The cluster refuses a container with a memory limit of ${{ most }}Mi. It must allow it.

  - id: running
    checks:
      - id: template
        goal: The spec of `${{ app }}` is unchanged, so its Pod template has no requests or limits
        guard: true
        unchanged: {objects: ["deployment/${{ app }}"], except: [$.spec.template.metadata]}
      - id: defaulted
        goal: Its running Pod has the defaults
        within: 20
        parts:
          - healthy: {object: "deployment/${{ app }}", seconds: 0}
          - object: pods
            path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].resources
            all_of:
              - path: $.requests.cpu
                default: not set
                quantity: ${{ cpu }}m
                message: In the Pod of `${{ app }}`, the CPU request is {found}. It must be the default, ${{ cpu }}m.
              - path: $.requests.memory
                default: not set
                quantity: ${{ memory }}Mi
                message: In the Pod of `${{ app }}`, the memory request is {found}. It must be the default, ${{ memory }}Mi.
              - path: $.limits.memory
                default: not set
                quantity: ${{ limit }}Mi
                message: In the Pod of `${{ app }}`, the memory limit is {found}. It must be the default, ${{ limit }}Mi.
        hint: A Pod gets the defaults only when it is created.

accepted:
  - changes: ["resourcequota/${{ quota }} spec.hard.services.loadbalancers: *"]
    reason: The task says nothing of load balancers.
  - changes: ["limitrange/${{ range }} spec.limits[0].default.cpu: *"]
    reason: The task gives no default CPU limit, so there may be any or none.
  - changes: ["pod/filler-*"]
    reason: One solution makes these Pods only to fill the quota. The task does not ask for them.
