format: 1
difficulty: intro
activity: find
minutes: 6
competencies: [workloads]
docs:
  Objects In Kubernetes: https://kubernetes.io/docs/concepts/overview/working-with-objects/
shares_lab: false
namespace: basics
images: ["nginx:1.27"]

values:
  app: {one_of: [blog, forum, shop, wiki]}
  names: {shuffle: [search, upload]}
  ports: {shuffle: [8081, 8443, 9090, 9113]}
  seconds: {between: [11, 29]}

setup:
  - script: start.sh
  - wait: {healthy: {object: "pod/${{ app }}", seconds: 0}}

steps:
  - id: file
    checks:
      - id: port
        goal: You found the port named `metrics` of container `${{ names[1] }}`
        label: Port number
        answer: port.txt
        all_of:
          - not: {contains: "${{ ports[1] }}"}
            message: That port belongs to container `${{ names[0] }}`. Look at the other item of the list `containers`.
          - not: {contains: "${{ ports[3] }}"}
            message: That port is named `http`. A dash begins a new item, so each name belongs to the number above it.
          - matches: '^(containerport: *)?${{ ports[2] }}$'

  - id: spec
    checks:
      - id: seconds
        goal: You found `spec.terminationGracePeriodSeconds` of Pod `${{ app }}`
        label: Seconds
        answer: seconds.txt
        matches: '^(terminationgraceperiodseconds: *)?${{ seconds }}( ?s| seconds)?$'
        hint: Look at the Pod in the cluster, with `kubectl get pod ${{ app }} -o yaml`.

  - id: status
    checks:
      - id: address
        goal: You found `status.hostIP` of Pod `${{ app }}`
        label: Address
        answer: address.txt
        matches: '^(hostip: *)?10\.99\.0\.11$'
        hint: Under `status`, read `hostIP`. It is different from `podIP`.
