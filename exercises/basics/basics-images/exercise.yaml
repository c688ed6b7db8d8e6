format: 1
difficulty: intro
activity: mend
minutes: 5
competencies: [images, debugging]
docs:
  Containers: https://kubernetes.io/docs/concepts/containers/
  Images: https://kubernetes.io/docs/concepts/containers/images/
shares_lab: false
namespace: basics
images: ["nginx:1.27", "nginx:1.28", "nginx:1.29"]

values:
  pods: {shuffle: [blog, forum, shop, wiki]}
  minor: {one_of: [28, 29]}

setup:
  - apply: pods.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}
  - wait:
      object: pod/${{ pods[2] }}
      path: $.status.containerStatuses[0].state.waiting.reason
      one_of: [ErrImagePull, ImagePullBackOff]

steps:
  - id: describe
    checks:
      - id: image
        goal: You found the image of Pod `${{ pods[0] }}`
        label: Image
        answer: image.txt
        matches: '^(image: *)?(docker\.io/library/)?nginx:1\.${{ minor }}$'
        hint: Give the name and the tag, from the line `Image:` of `kubectl describe pod ${{ pods[0] }}`.

  - id: delete
    checks:
      - id: kept
        goal: Pod `${{ pods[0] }}` still exists
        guard: true
        object: pods
        path: $[?@.metadata.name=='${{ pods[0] }}' && !@.metadata.deletionTimestamp]
        message: Pod `${{ pods[0] }}` has been deleted. Press Reset to start again.
      - id: gone
        goal: Pod `${{ pods[1] }}` has been deleted
        object: pods
        path: $[?@.metadata.name=='${{ pods[1] }}' && !@.metadata.deletionTimestamp]
        present: false
        message: Pod `${{ pods[1] }}` still exists.

  - id: replace
    checks:
      - id: running
        goal: Pod `${{ pods[2] }}` runs `nginx:1.27`
        parts:
          - object: pods
            path: $[?@.metadata.name=='${{ pods[2] }}']
            message: There is no Pod named `${{ pods[2] }}`. Create it with `kubectl run`.
          - object: pod/${{ pods[2] }}
            path: $.spec.containers[0].image
            image: nginx:1.27
            message: The Pod has the image `{found}`. Delete it, and run it again with `nginx:1.27`.
          - healthy: {object: "pod/${{ pods[2] }}", seconds: 0, ready_within: 20}

accepted:
  - changes: ["pod/${{ pods[2] }} metadata.labels*", "pod/${{ pods[2] }} spec.containers[*].name: changed"]
    reason: "`kubectl run` chooses the label and the container's name. The task asks for neither."
