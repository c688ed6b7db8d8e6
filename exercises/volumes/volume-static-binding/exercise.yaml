format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [volumes, debugging]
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
        goal: Volume `${{ ns }}-disk-1` is as it was
        guard: true
        object: persistentvolume/${{ ns }}-disk-1
        path: $.spec
        all_of:
          - {path: $.capacity.storage, quantity: "${{ capacity }}"}
          - {path: $.accessModes, equals: [ReadWriteOnce]}
          - {path: $.storageClassName, equals: "${{ ns }}-manual"}
          - {path: $.hostPath.path, equals: "/var/disks/${{ ns }}-1"}
      - id: bound
        goal: Claim `${{ claim }}` is bound to it
        within: 5
        object: persistentvolumeclaim/${{ claim }}
        all_of:
          - {path: $.status.phase, equals: Bound}
          - {path: $.spec.volumeName, equals: "${{ ns }}-disk-1"}
      - id: reads
        goal: "`reader` sees the volume's data"
        needs: [bound]
        within: 10
        exec: {object: deployment/reader, command: [cat, /data/edition]}
        contains: ${{ edition }}
        reveal: false

  - id: offer
    checks:
      - id: claim-kept
        goal: Claim `${{ other }}` is as it was
        guard: true
        object: persistentvolumeclaim/${{ other }}
        path: $.spec
        all_of:
          - {path: $.resources.requests.storage, quantity: "${{ wanted }}"}
          - {path: $.accessModes, equals: [ReadWriteMany]}
          - {path: $.storageClassName, equals: "${{ ns }}-shared"}
          - {path: $.selector.matchLabels.tier, equals: "${{ tier }}"}
      - id: volume
        goal: Volume `${{ ns }}-disk-2` is the folder that the task names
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
          - {path: $.status.phase, equals: Bound}
          - {path: $.spec.volumeName, equals: "${{ ns }}-disk-2"}
        hint: Compare all of the claim's spec with the volume.
