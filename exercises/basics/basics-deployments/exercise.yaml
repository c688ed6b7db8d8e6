format: 1
difficulty: intro
activity: build
minutes: 7
competencies: [workloads, rolling-updates]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
shares_lab: false
namespace: basics
images: ["nginx:1.27", "nginx:1.28"]

values:
  apps: {shuffle: [blog, forum, shop, wiki]}
  replicas: {one_of: [3, 4]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}
  - script: mark.sh

steps:
  - id: create
    checks:
      - id: running
        goal: Deployment `${{ apps[0] }}` runs 2 replicas of `nginx:1.27`
        parts:
          - object: deployment/${{ apps[0] }}
            all_of:
              - path: $.spec.replicas
                equals: 2
                message: >-
                  The Deployment's number of replicas is {found}. It must be 2. Change it with
                  `kubectl scale deployment ${{ apps[0] }} --replicas=2`.
              - path: $.spec.template.spec.containers[0].image
                image: nginx:1.27
                message: The Deployment has the image `{found}`. It must have `nginx:1.27`.
          - healthy: {object: "deployment/${{ apps[0] }}", seconds: 0, ready_within: 20}

  - id: replace
    checks:
      - id: replaced
        goal: The faulty Pod is gone, and Deployment `${{ apps[1] }}` has replaced it
        parts:
          - object: pods
            path: $[?@.metadata.annotations.problem && !@.metadata.deletionTimestamp]
            present: false
            message: The Pod that was marked with `state=faulty` still exists. Delete the Pod itself.
          - &healthy {healthy: {object: "deployment/${{ apps[1] }}", seconds: 0, ready_within: 20}}

  - id: scale
    checks:
      - id: replicas
        goal: Deployment `${{ apps[1] }}` runs ${{ replicas }} replicas
        parts:
          - object: deployment/${{ apps[1] }}
            path: $.spec.replicas
            equals: ${{ replicas }}
            message: The Deployment's number of replicas is {found}. It must be ${{ replicas }}.
          - *healthy

  - id: image
    checks:
      - id: updated
        goal: Deployment `${{ apps[2] }}` runs `nginx:1.28`
        parts:
          - object: deployment/${{ apps[2] }}
            path: $.spec.template.spec.containers[0].image
            image: nginx:1.28
            message: >-
              The Deployment's Pod template has the image `{found}`. Use `kubectl set image` on the Deployment, with
              the container's name from the column `CONTAINERS` of `kubectl get deployments -o wide`.
          - healthy: {object: "deployment/${{ apps[2] }}", seconds: 0, ready_within: 20}
