format: 1
difficulty: intro
activity: find
minutes: 3
competencies: [monitoring]
docs:
  Nodes: https://kubernetes.io/docs/concepts/architecture/nodes/
  Kubernetes Components: https://kubernetes.io/docs/concepts/overview/components/
shares_lab: false
namespace: basics
requires: {nodes: 2}
images: ["nginx:1.27"]

values:
  number: {one_of: [1, 2]}
  pods: {shuffle: [blog, forum, shop, wiki]}

setup:
  - apply: pods.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}

steps:
  - id: nodes
    checks:
      - id: address
        goal: You found the IP address of node `worker-${{ number }}`
        label: IP address
        answer: address.txt
        equals: 10.99.0.1${{ number }}
        hint: Run `kubectl get nodes -o wide`, and read the column `INTERNAL-IP` in the row of `worker-${{ number }}`.

  - id: pods
    checks:
      - id: name
        goal: You found the Pod that runs on node `worker-2`
        label: Name of the Pod
        answer: pod.txt
        matches: ^(pod/)?${{ pods[0] }}$
        hint: Run `kubectl get pods -o wide`, and look at the column `NODE`. Give only the name of the Pod.
