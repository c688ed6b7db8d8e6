format: 1
difficulty: practice
minutes: 10
competencies: [resources, monitoring, debugging]
beyond_exam: true
namespace: shop
requires:
  cluster_changes: true
  node_memory_mib: 1280
  kubelet:
    evictionHard: {memory.available: 500Mi}
    evictionPressureTransitionPeriod: 5s
images: ["lab.test/app:v1"]
pictures: [pressure]

setup:
  - apply: shop.yaml
  - wait: {healthy: {object: deployment/recommender, seconds: 0}}
  - wait: {healthy: {object: deployment/cart, seconds: 0}}
  - {when: "${{ cgroups }}", apply: batch.yaml}
  - when: ${{ cgroups }}
    wait:
      within: 150
      object: pods
      path: "$[?@.metadata.labels.app=='recommender' && search(@.status.message, 'low on resource: memory.*Container model')]"
  - {when: "${{ cgroups }}", script: end-batch.sh}
  - wait: {healthy: {object: deployment/recommender, seconds: 0}}

steps:
  - id: read
    checks:
      - id: threshold
        goal: "`threshold.txt` has the kubelet's threshold"
        label: Threshold
        answer: threshold.txt
        any_of:
          - {quantity: 500Mi}
          - {matches: "^500 ?MiB?$"}
      - id: container
        goal: "`container.txt` names the container that was above its request"
        label: Container
        answer: container.txt
        equals: model

  - id: request
    checks:
      - id: same-work
        goal: "`recommender` does the same work"
        guard: true
        object: deployment/recommender
        path: $.spec.template.spec.containers[*].env[?@.name=='MEMORY_MIB'].value
        match: any
        equals: 200
        message: The environment of `recommender` has been changed.
      - id: honest
        goal: The container requests no less memory than it uses, and no more than 400Mi
        needs: [same-work]
        points: 2
        object: deployment/recommender
        path: $.spec.template.spec.containers[?@.name=='model'].resources.requests.memory
        at_least: 205Mi
        at_most: 400Mi
        reveal: false
        message: The container that was blamed requests {found}. Compare that with `kubectl top pods --containers`.
      - id: stays-up
        goal: The Deployment stays up
        needs: [honest]
        healthy: {object: deployment/recommender, seconds: 8}
