format: 1
difficulty: intro
activity: build
minutes: 5
competencies: [volumes]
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
        goal: Claim `${{ claim }}` asks for what the task says, and is bound
        within: 5
        object: persistentvolumeclaim/${{ claim }}
        all_of:
          - {path: $.spec.resources.requests.storage, quantity: "${{ size }}"}
          - {path: $.spec.accessModes, equals: [ReadWriteOnce]}
          - path: $.spec.storageClassName
            default: ""
            equals: standard
            reveal: false
            message: The claim's class is `{found}`, which is not the default one in `kubectl get storageclass`.
          - {path: $.status.phase, equals: Bound, reveal: false}

  - id: mount
    checks:
      - id: same-app
        goal: "`${{ app }}` runs the same command"
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].commandLine
        equals: sh -c '${{ script }}'
        message: The command of `${{ app }}` has been changed.
      - id: uses-claim
        goal: Its pod runs with the claim
        within: 10
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.volumes[?@.persistentVolumeClaim.claimName=='${{ claim }}']
            present: true
            message: No volume of `${{ app }}` comes from claim `${{ claim }}`.
          - path: $.status
            formula: replicas > 0 and replicas == updatedReplicas == readyReplicas
            equals: true
            message: "`${{ app }}` has no finished rollout with a ready pod. Describe its newest pod."
      - id: written
        goal: The file `starts` is written to the claim's volume
        needs: [uses-claim]
        stored: {claim: "${{ claim }}", file: starts}
        matches: (?m)^${{ app }}-
        message: The file `starts` on the volume names no pod of `${{ app }}`.
        hint: Compare the mount's path with the folder that the program writes to.
      - id: survived
        goal: That file names two different pods
        needs: [written]
        stored: {claim: "${{ claim }}", file: starts}
        formula: value.split() | unique | list | length
        at_least: 2
        reveal: false
        message: The file names only one pod. Has a pod been replaced since the claim was mounted?
