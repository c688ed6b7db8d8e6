format: 1
difficulty: hard
activity: mend
minutes: 10
competencies: [volumes]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true, addons: [storage]}
images: ["busybox:1.37"]

values:
  ns: {one_of: [eagle, ebony, echo, elder]}
  app: {one_of: [ledger, accounts, bookings]}
  other: {one_of: [uploads, receipts, scans]}
  letters: {shuffle: [a, b]}
  lost: {formula: "ns ~ '-disk-' ~ letters[0]"}
  decoy: {formula: "ns ~ '-disk-' ~ letters[1]"}
  capacity: {one_of: [200Mi, 300Mi, 400Mi]}
  batch: {token: 8}

setup:
  - apply: aftermath.yaml
  - wait: {object: pod/fill, path: $.status.phase, equals: Succeeded}
  - script: tidy.sh
  - wait: {object: "persistentvolume/${{ lost }}", path: $.status.phase, equals: Released}
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: rescue
    checks:
      - id: others-kept
        goal: The volume that belongs to another namespace is as it was
        guard: true
        object: persistentvolume/${{ decoy }}
        path: $.spec.claimRef.namespace
        equals: ${{ ns }}-staging
        message: Volume `${{ decoy }}` is no longer reserved for its claim in namespace `${{ ns }}-staging`.
      - id: bound
        goal: Claim `${{ app }}-data` is bound to the storage that it had before
        points: 2
        within: 10
        object: persistentvolumes
        path: >-
          $[?@.spec.claimRef.namespace=='${{ ns }}' && @.spec.claimRef.name=='${{ app }}-data' && @.status.phase=='Bound'].spec.hostPath.path
        match: any
        matches: ^/var/disks/${{ lost }}/?$
        message: Claim `${{ app }}-data` is not bound to its old storage. Compare `kubectl get pv` with the claim.
      - id: reads
        goal: "`${{ app }}` runs, and has its records again"
        needs: [bound]
        within: 10
        exec: {object: "deployment/${{ app }}", command: [cat, /data/records]}
        contains: live batch ${{ batch }}
        reveal: false
      - id: through-claim
        goal: It still gets its storage through that claim
        guard: true
        object: deployment/${{ app }}
        path: >-
          $.spec.template.spec.volumes[?@.name==value($.spec.template.spec.containers[0].volumeMounts[?@.mountPath=='/data'].name)].persistentVolumeClaim.claimName
        equals: ${{ app }}-data
        message: What `${{ app }}` mounts at `/data` is not claim `${{ app }}-data`.

  - id: protect
    checks:
      - id: data-kept
        goal: Claim `${{ other }}` still has its data
        guard: true
        stored: {claim: "${{ other }}", file: index}
        contains: ${{ batch }}
        reveal: false
      - id: retained
        goal: That data would outlive the claim
        within: 3
        object: persistentvolumes
        path: >-
          $[?@.spec.claimRef.namespace=='${{ ns }}' && @.spec.claimRef.name=='${{ other }}' && @.status.phase=='Bound'].spec.persistentVolumeReclaimPolicy
        match: any
        equals: Retain
        reveal: false
        message: Claim `${{ other }}` is not bound to a volume that would outlive it. See `kubectl get pv`.
