format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [resources]
docs:
  Pod Quality of Service Classes: https://kubernetes.io/docs/concepts/workloads/pods/pod-qos/
  Resource Management for Pods and Containers: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "nginx:1.27"]

values:
  ns: {one_of: [raven, reed, ridge, river]}
  pod: {one_of: [brochure, landing, gallery]}
  steady: {one_of: [ledger, tills, bookings]}
  spare: {one_of: [sweeper, sampler, tidier]}
  cpu: {one_of: [10, 15, 20]}
  memory: {one_of: [20, 24, 28]}
  cpu_limit: {one_of: [200, 250, 300]}
  memory_limit: {one_of: [96, 112, 128]}
  steady_cpu: {one_of: [40, 50, 60]}
  steady_memory: {one_of: [32, 40, 48]}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 2}

steps:
  - id: burstable
    checks:
      - id: amounts
        goal: Pod `${{ pod }}` has one container, with the image, the requests and the limits
        object: pod/${{ pod }}
        all_of:
          - path: $.computed.containers[*]
            count: 1
            message: The Pod has {found} containers. The task asks for one.
          - path: $.spec.containers[0]
            all_of:
              - {path: $.image, image: "nginx:1.27"}
              - {path: $.resources.requests.cpu, quantity: "${{ cpu }}m"}
              - {path: $.resources.requests.memory, quantity: "${{ memory }}Mi"}
              - {path: $.resources.limits.cpu, quantity: "${{ cpu_limit }}m"}
              - {path: $.resources.limits.memory, quantity: "${{ memory_limit }}Mi"}
      - id: runs
        goal: It runs
        needs: [amounts]
        healthy: {object: "pod/${{ pod }}", seconds: 0}

  - id: guaranteed
    checks:
      - id: kept
        goal: Only requests and limits have changed in `${{ steady }}`, and container `app` keeps its limits
        guard: true
        unchanged:
          objects: ["deployment/${{ steady }}"]
          except:
            - $.spec.template.spec.containers[*].resources.requests
            - $.spec.template.spec.initContainers[*].resources
            - $.spec.template.spec.resources
      - id: class
        goal: Its running Pod, and any new one, is Guaranteed
        points: 2
        within: 10
        parts:
          - next_pod: {object: "deployment/${{ steady }}"}
            path: $.status.qosClass
            equals: Guaranteed
            message: A new Pod of `${{ steady }}` would have the QoS class {found}. The task asks for Guaranteed.
          - healthy: {object: "deployment/${{ steady }}", seconds: 0, ready_within: 60}
          - object: pods
            path: $[?@.metadata.labels.app=='${{ steady }}' && !@.metadata.deletionTimestamp].status.qosClass
            equals: Guaranteed
            message: A running Pod of `${{ steady }}` has the QoS class {found}. The task asks for Guaranteed.

  - id: best-effort
    checks:
      - id: kept
        goal: Only requests and limits have changed in `${{ spare }}`
        guard: true
        unchanged: {objects: ["deployment/${{ spare }}"], except: ["$.spec.template.spec.containers[*].resources"]}
      - id: class
        goal: The running Pod of `${{ spare }}`, and any new one, is BestEffort
        points: 2
        within: 10
        parts:
          - next_pod: {object: "deployment/${{ spare }}"}
            path: $.status.qosClass
            equals: BestEffort
            message: A new Pod of `${{ spare }}` would have the QoS class {found}. The task asks for BestEffort.
          - healthy: {object: "deployment/${{ spare }}", seconds: 0}
          - object: pods
            path: $[?@.metadata.labels.app=='${{ spare }}' && !@.metadata.deletionTimestamp].status.qosClass
            equals: BestEffort
            message: A running Pod of `${{ spare }}` has the QoS class {found}. The task asks for BestEffort.

accepted:
  - changes: ["deployment/${{ steady }} spec.template.spec.*ontainers[*].resources.requests*: dropped"]
    reason: A request that is left out becomes equal to its limit, so the Pod is still Guaranteed.
  - changes:
      - "deployment/${{ steady }} spec.template.spec.initContainers[prepare].resources.limits.*: raised a lot"
      - "deployment/${{ steady }} spec.template.spec.initContainers[prepare].resources.limits.*: lowered*"
    reason: The task gives no amounts for the init container. With no requests, any limits keep the Pod Guaranteed.
  - changes: ["deployment/${{ spare }} spec.template.spec.containers[app].resources.limits.memory: dropped"]
    reason: A limit of 0 and no limit both give BestEffort.
  - changes: ["pod/${{ pod }} spec.containers[${{ pod }}].name: changed"]
    reason: The task gives no name for the container.
