format: 1
difficulty: intro
activity: build
minutes: 5
competencies: [volumes]
docs:
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [storage]}
images: ["busybox:1.37"]

values:
  ns: {one_of: [dahlia, daisy, delta, denim]}
  app: {one_of: [journal, logbook, diary]}
  claim: {one_of: [records, history, entries]}
  size: {one_of: [150Mi, 250Mi, 300Mi, 400Mi]}
  folder: {one_of: [/var/state, /srv/state, /data/state]}
  script: {formula: "'mkdir -p ' ~ folder ~ '; hostname >> ' ~ folder ~ '/starts; exec sleep 86400'"}

setup:
  - apply: workspace/volume-outlives-pod/app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: claim
    checks:
      - id: bound
        goal: PersistentVolumeClaim `${{ claim }}` has the right size, access mode and StorageClass, and is Bound
        within: 5
        object: persistentvolumeclaim/${{ claim }}
        all_of:
          - {path: $.spec.resources.requests.storage, quantity: "${{ size }}"}
          - {path: $.spec.accessModes, equals: [ReadWriteOnce]}
          - path: $.spec.storageClassName
            default: ""
            equals: standard
            reveal: false
            message: The claim's StorageClass is `{found}`. The default StorageClass is `standard`.
          - {path: $.status.phase, equals: Bound, reveal: false, message: "The claim is {found}, and must be Bound."}

  - id: mount
    checks:
      - id: same-app
        goal: "`${{ app }}` still has the same command and 1 replica"
        guard: true
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.containers[0].commandLine
            equals: sh -c '${{ script }}'
            message: The command is `{found}`. It must stay `sh -c '${{ script }}'`.
          - {path: $.spec.replicas, equals: 1}
      - id: uses-claim
        goal: Its Pod is running, and uses the claim
        within: 10
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.volumes[?@.persistentVolumeClaim.claimName=='${{ claim }}']
            present: true
            message: The Pod template has no volume that uses claim `${{ claim }}`.
          - path: $.status
            formula: replicas - (updatedReplicas | default(0))
            equals: 0
            message: The rollout has not finished. The number of old Pods is {found}, and must be 0.
          - path: $.status.readyReplicas
            at_least: 1
            message: The number of Ready Pods is {found}, and must be 1.
      - id: written
        goal: The claim's volume is mounted at `${{ folder }}`, and has the file `starts`
        needs: [uses-claim]
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[0].mounts['${{ folder }}']
            message: The container has no volume mounted at `${{ folder }}`.
            all_of:
              - path: $.persistentVolumeClaim.claimName
                equals: ${{ claim }}
                message: The volume at `${{ folder }}` does not use claim `${{ claim }}`.
              - path: $['subPath','subPathExpr']
                present: false
                message: The mount at `${{ folder }}` has a sub-path. The task asks for the whole volume.
              - formula: readOnly or persistentVolumeClaim.get('readOnly', false)
                equals: false
                message: The volume at `${{ folder }}` has `readOnly` set to `{found}`, so the container cannot write to it.
          - stored: {claim: "${{ claim }}", file: starts}
            matches: (?m)^${{ app }}-\w+-\w{5}$
            message: The file `starts` on the volume contains `{found}`. It must have the name of a Pod of `${{ app }}`.
      - id: survived
        goal: That file has the names of two different Pods
        needs: [written]
        stored: {claim: "${{ claim }}", file: starts}
        reveal: false
        all_of:
          - formula: value.split() | unique | list | length
            at_least: 2
            message: The number of different names in the file is {found}, and must be at least 2. Replace the Pod once more.
          - matches: (?ms)^${{ app }}-\w+-\w{5}$.*^${{ app }}-\w+-\w{5}$
            message: The file contains `{found}`. At least two lines must be names of Pods of `${{ app }}`.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects the command and the number of replicas. Other fields may change.
