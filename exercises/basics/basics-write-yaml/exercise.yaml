format: 1
difficulty: intro
activity: build
minutes: 7
competencies: [workloads]
docs:
  Objects In Kubernetes: https://kubernetes.io/docs/concepts/overview/working-with-objects/
  kubectl apply: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_apply/
shares_lab: false
namespace: basics
images: ["nginx:1.27", "nginx:1.28"]

values:
  apps: {shuffle: [blog, forum, shop, wiki]}
  team: {one_of: [sales, support, design, finance]}

steps:
  - id: apply
    checks:
      - id: running
        goal: The Pod in `ready.yaml` is running
        parts:
          - object: pods
            path: $[?@.metadata.name=='${{ apps[0] }}']
            message: There is no Pod named `${{ apps[0] }}`. Apply `ready.yaml` with `kubectl apply -f`.
          - applied: ready.yaml
          - healthy: {object: "pod/${{ apps[0] }}", seconds: 0, ready_within: 20}

  - id: generate
    checks:
      - id: file
        goal: "`mine.yaml` describes Pod `${{ apps[1] }}`, with the image `nginx:1.27` and the label `team: ${{ team }}`"
        file: mine.yaml
        object: pod/${{ apps[1] }}
        all_of:
          - {path: "$.spec.containers[0].image", image: "nginx:1.27"}
          - path: $.metadata.labels.team
            default: not set
            equals: ${{ team }}
            message: "In the file, the label `team` is `{found}`. Add the line `team: ${{ team }}` under `labels`."
      - id: running
        goal: The file has been applied, and its Pod is running
        needs: [file]
        parts:
          - object: pods
            path: $[?@.metadata.name=='${{ apps[1] }}']
            message: There is no Pod named `${{ apps[1] }}`. Saving a file does not create the Pod, so apply the file.
          - applied: mine.yaml
          - healthy: {object: "pod/${{ apps[1] }}", seconds: 0, ready_within: 20}

  - id: fix
    checks:
      - id: file
        goal: "`broken.yaml` is a valid manifest for Pod `${{ apps[2] }}`, with the image `nginx:1.28`"
        file: broken.yaml
        object: pod/${{ apps[2] }}
        path: $.spec.containers[0].image
        image: nginx:1.28
      - id: running
        goal: The file has been applied, and its Pod is running
        needs: [file]
        parts:
          - object: pods
            path: $[?@.metadata.name=='${{ apps[2] }}']
            message: There is no Pod named `${{ apps[2] }}`. Saving a file does not create the Pod, so apply the file.
          - applied: broken.yaml
          - healthy: {object: "pod/${{ apps[2] }}", seconds: 0, ready_within: 20}

accepted:
  - changes:
      - "mine.yaml metadata.labels.run: *"
      - "broken.yaml metadata.labels*"
      - "*.yaml spec.containers[*].name: changed"
    reason: "`kubectl run` chooses the label `run` and the container's name. The task asks for neither."
  - changes: ["broken.yaml: touched"]
    reason: The task asks only for a valid manifest with the Pod's name and image.
