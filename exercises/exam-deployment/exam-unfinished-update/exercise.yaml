format: 1
difficulty: exam
activity: mend
minutes: 7
competencies: [rolling-updates, configmaps, debugging, secrets]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.36", "busybox:1.37"]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/

values:
  ns: {one_of: [daisy-release, dahlia-release, dogwood-release]}
  app: {one_of: [importer, indexer, converter]}
  worker: {one_of: [mailer, notifier, reporter]}
  versions: {shuffle: [a41c, b7e2, c93f, d58a]}
  queues: {shuffle: [north, south, east, west]}
  batch: {one_of: [200, 250, 400]}
  password: {token: 10}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 2}
  - script: update.sh
  - wait: {object: "deployment/${{ app }}", path: $.status.replicas, equals: 2}

steps:
  - id: config
    checks:
      - id: others
        goal: The existing ConfigMaps are unchanged
        guard: true
        unchanged: {objects: ["configmap/settings-${{ versions[0] }}", "configmap/settings-${{ versions[1] }}"]}
      - id: data
        goal: The missing ConfigMap is immutable, and has the running Pod's settings with the new `BATCH_SIZE`
        points: 2
        object: configmap/settings-${{ versions[2] }}
        all_of:
          - {path: $.data.BATCH_SIZE, equals: "${{ batch }}"}
          - path: $.data
            equals: {BATCH_SIZE: "${{ batch }}", QUEUE: "${{ queues[0] }}", RETRIES: "3"}
            reveal: false
            message: The data is `{found}`. Except for `BATCH_SIZE`, it must be as in `settings-${{ versions[0] }}`.
          - {path: $.immutable, equals: true}

  - id: finish
    checks:
      - id: rest
        goal: In `${{ app }}`, only the image of the init container has changed
        guard: true
        unchanged: {objects: ["deployment/${{ app }}"], except: ["$.spec.template.spec.initContainers[*].image"]}
      - id: image
        goal: The init container has the image `busybox:1.37`
        object: deployment/${{ app }}
        path: $.spec.template.spec.initContainers[?@.name=='prepare'].image
        image: busybox:1.37
      - id: finished
        goal: The rollout has finished
        needs: [image]
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 20}

  - id: restart
    checks:
      - id: rest
        goal: The Secret, the replicas and the Pod template's `spec` are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["secret/${{ worker }}-login"]}
          - unchanged: {objects: ["deployment/${{ worker }}"], only: [$.spec.replicas, $.spec.template.spec]}
      - id: revision
        goal: "`${{ worker }}` has a new revision, and its Pod has the current password"
        points: 2
        parts:
          - rollout: deployment/${{ worker }}
            path: $[-1].revision
            at_least: 2
            reveal: false
            message: The newest revision is still {found}. The task asks for a new revision.
          - healthy: {object: "deployment/${{ worker }}", seconds: 0, ready_within: 15}
          - exec: {object: "deployment/${{ worker }}", command: [printenv, PASSWORD]}
            equals: ${{ password }}
            reveal: false
            message: The Pod has the password `{found}`, which is not the one in the Secret.

accepted:
  - changes: ["deployment/${{ worker }}: not changed"]
    reason: >-
      Putting the old object back also starts a new Pod, in a later revision, which is what the task asks for. A worker
      that was really left alone fails, as the untouched trial shows.
