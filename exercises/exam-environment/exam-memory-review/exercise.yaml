format: 1
difficulty: exam
activity: find
minutes: 5
competencies: [resources, multi-container]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Resource Management for Pods and Containers:
    https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  Assign Memory Resources to Containers and Pods:
    https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/

values:
  ns: {one_of: [bamboo-team, banyan-team, beech-team]}
  apps: {shuffle: [basket, pricing, search]}
  helper: {between: [10, 12]}
  single: {between: [20, 24]}
  times: {one_of: [2, 3, 4]}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: largest
    checks:
      - id: named
        goal: "`largest.txt` names the Deployment whose Pod requests the most memory"
        label: The Deployment whose Pod requests the most memory
        answer: memory-review/largest.txt
        one_of: ["${{ apps[0] }}", "deployment/${{ apps[0] }}", "deployment.apps/${{ apps[0] }}"]
        message: "`{found}` is not the name of the Deployment whose Pod requests the most memory."

  - id: limits
    checks:
      - id: rest-kept
        goal: Nothing else in the Deployments has changed
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ apps[0] }}"]}
          - unchanged:
              objects: ["deployment/${{ apps[1] }}"]
              except: ["$.spec.template.spec.containers[?@.name=='cache'].resources.limits.memory"]
          - unchanged:
              objects: ["deployment/${{ apps[2] }}"]
              except: ["$.spec.template.spec.containers[?@.name=='app'].resources.limits.memory"]
      - id: first
        goal: The first container that had no memory limit runs with the right one
        parts:
          - object: deployment/${{ apps[1] }}
            path: $.spec.template.spec.containers[?@.name=='cache'].resources.limits.memory
            quantity: ${{ helper * times }}Mi
            default: not set
            reveal: false
            message: >-
              The memory limit of container `cache` in `${{ apps[1] }}` is {found}. It must be ${{ times }} times its
              request of ${{ helper }}Mi.
          - healthy: {object: "deployment/${{ apps[1] }}", seconds: 0}
      - id: second
        goal: The other container that had no memory limit runs with the right one
        parts:
          - object: deployment/${{ apps[2] }}
            path: $.spec.template.spec.containers[?@.name=='app'].resources.limits.memory
            quantity: ${{ single * times }}Mi
            default: not set
            reveal: false
            message: >-
              The memory limit of container `app` in `${{ apps[2] }}` is {found}. It must be ${{ times }} times its
              request of ${{ single }}Mi.
          - healthy: {object: "deployment/${{ apps[2] }}", seconds: 0}
