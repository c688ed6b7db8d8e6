format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [volumes, debugging]
docs:
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true, addons: [storage]}
images: ["busybox:1.37"]

values:
  ns: {one_of: [dingo, dolphin, dove, dune]}
  claim: {one_of: [archive, library, catalogue]}
  other: {one_of: [exports, reports, extracts]}
  capacity: {one_of: [200Mi, 300Mi, 500Mi]}
  wanted: {one_of: [600Mi, 750Mi, 800Mi]}
  tier: {one_of: [bronze, silver, gold]}
  edition: {token: 8}

setup:
  - apply: storage.yaml
  - apply: workspace/volume-static-binding/claim.yaml
  - wait: {object: pod/fill, path: $.status.phase, equals: Succeeded}
  - script: tidy.sh

steps:
  - id: bind
    checks:
      - id: volume-kept
        goal: PersistentVolume `${{ ns }}-disk-1` has the same capacity, access modes, StorageClass and path
        guard: true
        unchanged:
          objects: ["persistentvolume/${{ ns }}-disk-1"]
          only: [$.spec.capacity, $.spec.accessModes, $.spec.storageClassName, $.spec.hostPath.path]
      - id: bound
        goal: Claim `${{ claim }}` is bound to it
        within: 5
        object: persistentvolumeclaim/${{ claim }}
        all_of:
          - path: $.status.phase
            equals: Bound
            message: Claim `${{ claim }}` is {found}, and must be Bound. Compare its spec with PersistentVolume `${{ ns }}-disk-1`.
          - path: $.spec.volumeName
            equals: ${{ ns }}-disk-1
            message: Claim `${{ claim }}` is bound to `{found}`. The task asks for `${{ ns }}-disk-1`.
      - id: reads
        goal: "`reader` can read the volume's data through that claim"
        needs: [bound]
        within: 10
        parts:
          - object: deployment/reader
            path: $.computed.containers[0].mounts['/data'].persistentVolumeClaim.claimName
            equals: ${{ claim }}
            message: Deployment `reader` does not mount claim `${{ claim }}` at `/data`.
          - exec: {object: deployment/reader, command: [cat, /data/edition]}
            contains: ${{ edition }}
            reveal: false
            message: "`/data/edition` contains `{found}`, which is not the original data of the volume."

  - id: offer
    checks:
      - id: claim-kept
        goal: Claim `${{ other }}` has not been changed or deleted
        guard: true
        parts:
          - unchanged: {objects: ["persistentvolumeclaim/${{ other }}"], except: [$.spec.volumeName], not_recreated: true}
          - object: persistentvolumeclaim/${{ other }}
            any_of:
              - {path: $.spec.volumeName, present: false}
              - {path: "$.metadata.annotations['pv.kubernetes.io/bound-by-controller']"}
            message: Claim `${{ other }}` was edited to set `spec.volumeName`. The task says not to change the claim.
      - id: volume
        goal: PersistentVolume `${{ ns }}-disk-2` uses the host path `/var/disks/${{ ns }}-2`
        object: persistentvolume/${{ ns }}-disk-2
        path: $.spec.hostPath.path
        one_of: ["/var/disks/${{ ns }}-2", "/var/disks/${{ ns }}-2/"]
      - id: bound
        goal: Claim `${{ other }}` is bound to it
        needs: [volume]
        points: 2
        within: 20  # a waiting claim is looked at again every 15 seconds
        object: persistentvolumeclaim/${{ other }}
        all_of:
          - path: $.status.phase
            equals: Bound
            message: Claim `${{ other }}` is {found}, and must be Bound. Compare every field of its spec with the volume.
          - path: $.spec.volumeName
            equals: ${{ ns }}-disk-2
            message: Claim `${{ other }}` is bound to `{found}`. The task asks for `${{ ns }}-disk-2`.

accepted:
  - changes:
      - "persistentvolumeclaim/${{ claim }} spec.accessModes*"
      - "persistentvolumeclaim/${{ claim }} spec.storageClassName: *"
      - "persistentvolumeclaim/${{ claim }} spec.resources.requests.storage: *"
      - "persistentvolume/${{ ns }}-disk-2 spec.accessModes*"
      - "persistentvolume/${{ ns }}-disk-2 spec.storageClassName: *"
      - "persistentvolume/${{ ns }}-disk-2 spec.capacity.storage: *"
      - "persistentvolume/${{ ns }}-disk-2 metadata.labels*"
    reason: >-
      The task asks for a binding, and Kubernetes compares these fields only when it binds. A mutant keeps the solution's
      binding. An object that is created with a value that does not match stays unbound, and fails `bound`.
  - changes: ["persistentvolume/${{ ns }}-disk-2 spec.hostPath.type: *"]
    reason: The task names no type for the host path.
  - changes: ["persistentvolumeclaim/${{ claim }}: touched"]
    reason: The task lets the learner change this claim, and a label does not affect its binding.
  - changes: ["persistentvolume/${{ ns }}-disk-1: touched", "deployment/reader: touched"]
    reason: The task protects four fields of the volume, and the mount of the Deployment. Other fields may change.
