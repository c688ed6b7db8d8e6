format: 1
difficulty: intro
activity: build
minutes: 5
competencies: [workloads]
docs:
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
shares_lab: false
namespace: basics
images: ["nginx:1.27"]

values:
  pods: {shuffle: [apple, cherry, lemon, mango, peach]}
  apps: {shuffle: [shop, blog]}
  team: {one_of: [sales, support, design, finance]}

setup:
  - apply: pods.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 5}

steps:
  - id: select
    checks:
      - id: name
        goal: You found the Pod with `app=${{ apps[0] }}` and `env=prod`
        label: Name of the Pod
        answer: pod.txt
        matches: ^(pod/)?${{ pods[0] }}$
        hint: Give the name of the one Pod that has both labels. Put both in one selector, with a comma between them.

  - id: label
    checks:
      - id: labels
        goal: Pod `${{ pods[1] }}` has `team=${{ team }}` and `env=prod`, and still has its label `app`
        object: pod/${{ pods[1] }}
        all_of:
          - path: $.metadata.labels.team
            default: not set
            equals: ${{ team }}
            message: Its label `team` is `{found}`. It must be `${{ team }}`.
          - path: $.metadata.labels.env
            default: not set
            equals: prod
            message: Its label `env` is `{found}`. It must be `prod`. To change a label, add `--overwrite`.
          - path: $.metadata.labels.app
            default: not set
            equals: ${{ apps[1] }}
            reveal: false
            message: Its label `app` is `{found}`. It was `${{ apps[1] }}`.

  - id: delete
    checks:
      - id: kept
        goal: The Pods in production still exist
        guard: true
        object: pods
        all_of:
          - path: $[?@.metadata.name=='${{ pods[0] }}' && !@.metadata.deletionTimestamp]
            message: Pod `${{ pods[0] }}` had `env=prod`, and it has been deleted. Press Reset to start again.
          - path: $[?@.metadata.name=='${{ pods[2] }}' && !@.metadata.deletionTimestamp]
            message: Pod `${{ pods[2] }}` had `env=prod`, and it has been deleted. Press Reset to start again.
          - path: $[?@.metadata.name=='${{ pods[1] }}' && !@.metadata.deletionTimestamp]
            message: >-
              Pod `${{ pods[1] }}` was moving to production, and it has been deleted. Press Reset to start again.
      - id: gone
        goal: The two test Pods have been deleted
        object: pods
        all_of:
          - path: $[?@.metadata.name=='${{ pods[3] }}' && !@.metadata.deletionTimestamp]
            present: false
            message: The test Pod `${{ pods[3] }}` still exists.
          - path: $[?@.metadata.name=='${{ pods[4] }}' && !@.metadata.deletionTimestamp]
            present: false
            message: The test Pod `${{ pods[4] }}` still exists.
