format: 1
difficulty: exam
activity: find
minutes: 6
competencies: [configmaps, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
  Updating Configuration via a ConfigMap:
    https://kubernetes.io/docs/tutorials/configuration/updating-configuration-via-a-configmap/

values:
  ns: {one_of: [cedar-team, cypress-team, elm-team]}
  app: {one_of: [importer, indexer, converter]}
  maps: {shuffle: [base, common, defaults, runtime, shared, tuning]}
  size: {between: [300, 900]}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: source
    checks:
      - id: named
        goal: "`source.txt` names the ConfigMap that sets `BATCH_SIZE` in the container"
        label: The ConfigMap that sets BATCH_SIZE
        answer: batch-settings/source.txt
        one_of: ["${{ maps[1] }}", "configmap/${{ maps[1] }}"]
        message: The container does not get its value of `BATCH_SIZE` from `{found}`.

  - id: change
    checks:
      - id: rest-kept
        goal: The Deployment, and the other values in its ConfigMaps, are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ app }}"], except: [$.spec.template.metadata.annotations]}
          - unchanged: {objects: ["configmap/${{ maps[0] }}", "configmap/${{ maps[2] }}"]}
          - unchanged: {objects: ["configmap/${{ maps[1] }}"], except: [$.data.BATCH_SIZE]}
      - id: stored
        goal: That ConfigMap sets `BATCH_SIZE` to ${{ size }}
        object: configmap/${{ maps[1] }}
        path: $.data.BATCH_SIZE
        equals: "${{ size | string }}"
      - id: running
        goal: The running container has the new value
        parts:
          - healthy: {object: "deployment/${{ app }}", seconds: 0}
          - exec: {object: "deployment/${{ app }}", command: [printenv, BATCH_SIZE]}
            equals: ${{ size }}
            message: In the running container, `BATCH_SIZE` is `{found}`. It must be `${{ size }}`.
        hint: A container reads its variables only when it starts.

  - id: clean
    checks:
      - id: used-kept
        goal: The ConfigMaps that are in use still exist, and the CronJob is unchanged
        guard: true
        parts:
          - unchanged: {objects: ["configmap/${{ maps[3] }}", cronjob/summary]}
          - object: configmap/${{ maps[0] }}
          - object: configmap/${{ maps[1] }}
          - object: configmap/${{ maps[2] }}
      - id: deleted
        goal: The unused ConfigMaps are deleted
        points: 2
        object: configmaps
        path: $[?@.metadata.name=='${{ maps[4] }}' || @.metadata.name=='${{ maps[5] }}'].metadata.name
        default: ""
        equals: ""
        reveal: false
        message: ConfigMap `{found}` still exists, and no workload refers to it.
