format: 1
difficulty: intro
activity: build
minutes: 2
competencies: [workloads]
docs:
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/
shares_lab: false
namespace: basics
images: ["nginx:1.27"]

steps:
  - id: run
    checks:
      - id: running
        goal: Pod `hello` runs nginx
        parts:
          - object: pods
            path: $[?@.metadata.name=='hello']
            message: >-
              There is no Pod named `hello`. Type the command in the terminal exactly as it is shown, and press Enter.
          - object: pod/hello
            path: $.spec.containers[0].image
            image: nginx:1.27
            message: >-
              The Pod was started with `{found}`, and not with `nginx:1.27`. Remove it with `kubectl delete pod hello`,
              and type the command again.
          - healthy: {object: pod/hello, seconds: 0, ready_within: 20}

accepted:
  - changes: ["pod/hello spec.containers[hello].name: changed"]
    reason: The task names the Pod, and not its container.
