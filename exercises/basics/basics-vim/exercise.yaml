format: 1
difficulty: intro
activity: build
minutes: 6
competencies: [workloads]
docs:
  Objects In Kubernetes: https://kubernetes.io/docs/concepts/overview/working-with-objects/
shares_lab: false
namespace: basics

values:
  app: {one_of: [blog, forum, shop, wiki]}
  minor: {one_of: [28, 29]}
  team: {one_of: [sales, support, design, finance]}

steps:
  - id: change
    checks:
      - id: image
        goal: In `pod.yaml`, the image is `nginx:1.${{ minor }}`
        file: pod.yaml
        object: pod/${{ app }}
        path: $.spec.containers[0].image
        image: nginx:1.${{ minor }}
        message: The saved file has the image `{found}`. Change it to `nginx:1.${{ minor }}`, and save with `:wq`.

  - id: delete
    checks:
      - id: draft
        goal: The label `draft` is gone, and the label `app` is still there
        file: pod.yaml
        object: pod/${{ app }}
        all_of:
          - path: $.metadata.labels.draft
            present: false
            message: The saved file still has the label `draft`. Delete its line with `dd`, and save with `:wq`.
          - path: $.metadata.labels.app
            default: not set
            equals: ${{ app }}
            reveal: false
            message: "The label `app` is `{found}`. The file must still have the line `app: ${{ app }}` under `labels`."

  - id: add
    checks:
      - id: team
        goal: "The Pod in the file has the label `team: ${{ team }}`"
        file: pod.yaml
        object: pod/${{ app }}
        path: $.metadata.labels.team
        default: not set
        equals: ${{ team }}
        message: "The label `team` is `{found}`. Add the line `team: ${{ team }}` under `labels`, and save with `:wq`."
