format: 1
difficulty: hard
activity: mend
minutes: 10
competencies: [volumes]
docs:
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  Change the Reclaim Policy of a PersistentVolume: https://kubernetes.io/docs/tasks/administer-cluster/change-pv-reclaim-policy/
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
        goal: The volume that belongs to another namespace has not been changed
        guard: true
        parts:
          - unchanged: {objects: ["persistentvolume/${{ decoy }}"]}
          - object: persistentvolume/${{ decoy }}
            path: $.spec.claimRef
            contains:
              namespace: ${{ ns }}-staging
              name: ${{ app }}-data
              uid: 5b1e7c40-93d2-4f6a-8c11-2e7d90a4b36${{ 1 if decoy < lost else 2 }}
            message: The `claimRef` of volume `${{ decoy }}` has been changed. That volume belongs to namespace `${{ ns }}-staging`.
      - id: bound
        goal: Claim `${{ app }}-data` is bound to its old storage
        points: 2
        within: 10
        parts:
          - object: persistentvolumeclaim/${{ app }}-data
            path: $.status.phase
            equals: Bound
            reveal: false
            message: Claim `${{ app }}-data` is {found}, and must be Bound. Compare it with the old volume in `kubectl get pv`.
          - object: persistentvolumes
            path: >-
              $[?@.spec.claimRef.namespace=='${{ ns }}' && @.spec.claimRef.name=='${{ app }}-data' && @.status.phase=='Bound'].spec['hostPath','local'].path
            match: any
            matches: ^/var/disks/${{ lost }}/?$
            message: Claim `${{ app }}-data` is bound to a volume with the path `{found}`, which is not its old storage.
      - id: reads
        goal: "`${{ app }}` is running, and has its records again"
        needs: [bound]
        within: 10
        exec: {object: "deployment/${{ app }}", command: [cat, /data/records]}
        contains: live batch ${{ batch }}
        reveal: false
        message: "`/data/records` contains `{found}`, which is not the original data."
      - id: through-claim
        goal: It still mounts that claim at `/data`
        guard: true
        object: deployment/${{ app }}
        path: $.computed.containers[0].mounts['/data'].persistentVolumeClaim.claimName
        equals: ${{ app }}-data
        message: Deployment `${{ app }}` does not mount claim `${{ app }}-data` at `/data`.

  - id: protect
    checks:
      - id: data-kept
        goal: Claim `${{ other }}` has not been deleted and still has its data, and StorageClass `standard` has not been changed
        guard: true
        parts:
          - object: persistentvolumeclaim/${{ other }}
            # A provisioned volume is named after the uid of its first claim.
            formula: "'the same' if spec.get('volumeName') == 'pvc-' ~ metadata.uid else 'a new'"
            equals: the same
            message: Claim `${{ other }}` was deleted, and this is {found} claim with its name. The task says not to delete it.
          - stored: {claim: "${{ other }}", file: index}
            contains: ${{ batch }}
            reveal: false
            message: The file `index` on the claim's volume contains `{found}`, which is not the original data.
          - unchanged: {objects: [storageclass/standard]}
      - id: retained
        goal: That data would be kept if the claim were deleted
        within: 3
        object: persistentvolumes
        path: $[?@.spec.claimRef.namespace=='${{ ns }}' && @.spec.claimRef.name=='${{ other }}' && @.status.phase=='Bound']
        match: any
        message: No volume is bound to claim `${{ other }}`.
        all_of:
          - path: $.spec.persistentVolumeReclaimPolicy
            equals: Retain
            reveal: false
            message: The volume of claim `${{ other }}` has the reclaim policy `{found}`, so its data would be deleted with the claim.

accepted:
  - changes:
      - "persistentvolumeclaim/${{ app }}-data: not changed"
      - "persistentvolumeclaim/${{ app }}-data spec.*"
      - "persistentvolume/${{ ns }}-recovered spec.accessModes*"
      - "persistentvolume/${{ ns }}-recovered spec.capacity.storage: *"
    reason: >-
      The task asks for a binding, and Kubernetes compares these fields only when it binds. A mutant keeps the solution's
      binding. An object that is created with a value that does not match stays unbound, and fails `bound`.
  - changes: ["persistentvolume/${{ lost }}: not deleted"]
    reason: The old PersistentVolume may stay when a new one has the same directory.
  - changes:
      - "deployment/${{ app }}: touched"
      - "persistentvolume/${{ lost }}: touched"
      - "persistentvolumeclaim/${{ app }}-data: touched"
      - "persistentvolumeclaim/${{ other }}: touched"
    reason: The task does not ask for the labels or the grace period of these objects to stay the same.
