format: 1
difficulty: practice
minutes: 10
competencies: [resources, monitoring, debugging]
docs:
  Node-pressure Eviction: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  Assign Memory Resources to Containers and Pods: https://kubernetes.io/docs/tasks/configure-pod-container/assign-memory-resource/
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
          - {matches: '^(threshold quantity: *|memory\.available *[<:] *)?500 ?MiB?$'}
        hint: &message Read the `Message` in the description of the evicted Pod.
      - id: container
        goal: "`container.txt` names the container that was above its request"
        label: Container
        answer: container.txt
        equals: model
        hint: *message

  - id: request
    checks:
      - id: same-work
        goal: The environment variables in `recommender` are unchanged
        guard: true
        unchanged:
          objects: [deployment/recommender]
          only: ["$.spec.template.spec.containers[*]['env','envFrom']"]
      - id: honest
        goal: The container requests at least the memory that it uses, and at most 400Mi
        needs: [same-work]
        points: 2
        object: deployment/recommender
        path: $.spec.template.spec.containers[?@.name=='model'].resources
        # With no request, the limit is the request.
        formula: (requests | default({})).get('memory') or (limits | default({})).get('memory', 0)
        at_least: 205Mi
        at_most: 400Mi
        reveal: false
        message: The memory request of the container is {found}. It must be at least what `kubectl top pods --containers` shows, and at most 400Mi.
      - id: stays-up
        goal: The Pod of the Deployment keeps running
        needs: [honest]
        healthy: {object: deployment/recommender, seconds: 8}

accepted:
  - changes: ["deployment/recommender: touched", "deployment/cart: touched"]
    reason: The task protects only the environment variables of recommender.
  - changes: ["deployment/recommender *.resources.requests.memory: lowered"]
    reason: The request is still more than the container uses.
  - changes: ["deployment/recommender *.resources.requests.memory: dropped"]
    reason: With a limit and no request, the Pod requests as much as the limit.
  - changes: ["deployment/recommender *.resources.limits: dropped", "deployment/recommender *.resources.limits.memory: raised a lot"]
    reason: The task asks only for a request.
