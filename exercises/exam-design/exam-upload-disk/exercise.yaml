format: 1
activity: build
difficulty: exam
minutes: 7
competencies: [volumes]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true, addons: [storage]}
images: ["busybox:1.37"]
docs:
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/

values:
  ns: {one_of: [photo-apps, album-apps, camera-apps]}
  app: {one_of: [uploader, dropzone, importer]}
  claim: {one_of: [media, pictures, originals]}
  capacity: {one_of: [600Mi, 700Mi, 800Mi]}
  size: {one_of: [200Mi, 250Mi, 300Mi]}
  folder: {one_of: [incoming, received, inbox]}
  mark: {token: 6}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: volume
    checks:
      - id: volume
        goal: PersistentVolume `${{ ns }}-main` has the given settings
        object: persistentvolume/${{ ns }}-main
        all_of:
          - {path: $.spec.capacity.storage, quantity: "${{ capacity }}"}
          - {path: $.spec.accessModes, equals: [ReadWriteOnce]}
          - {path: $.spec.storageClassName, equals: "${{ ns }}-local"}
          - {path: $.spec.hostPath.path, one_of: ["/var/disks/${{ ns }}-main", "/var/disks/${{ ns }}-main/"]}
          - {path: $.spec.hostPath.type, equals: DirectoryOrCreate}

  - id: claim
    checks:
      - id: bound
        goal: Claim `${{ claim }}` requests ${{ size }}, and is bound to that volume
        within: 5
        object: persistentvolumeclaim/${{ claim }}
        all_of:
          - {path: $.spec.resources.requests.storage, quantity: "${{ size }}"}
          - {path: $.spec.accessModes, equals: [ReadWriteOnce]}
          - {path: $.spec.storageClassName, equals: "${{ ns }}-local"}
          - {path: $.status.phase, equals: Bound, reveal: false, message: "The claim is {found}, and must be Bound."}
          - path: $.spec.volumeName
            equals: ${{ ns }}-main
            message: The claim is bound to `{found}`. The task asks for `${{ ns }}-main`.

  - id: mount
    checks:
      - id: mounted
        goal: The container has the directory `${{ folder }}` of the claim's volume at `/srv/uploads`
        object: deployment/${{ app }}
        path: $.computed.containers[?@.name=='app'].mounts['/srv/uploads']
        message: Container `app` has no volume mounted at `/srv/uploads`.
        all_of:
          - path: $.persistentVolumeClaim.claimName
            default: no claim
            equals: ${{ claim }}
            message: The volume at `/srv/uploads` uses `{found}`. The task asks for claim `${{ claim }}`.
          - path: $['subPath','subPathExpr']
            match: any
            default: the whole volume
            matches: ^(\./)?${{ folder }}/?$
            message: The container mounts `{found}`. The task asks for the directory `${{ folder }}` only.
      - id: written
        goal: The Pod is Ready, and has written to the volume
        needs: [mounted]
        parts:
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 10}
          - stored: {claim: "${{ claim }}", file: "${{ folder }}/started"}
            contains: ${{ mark }}
            reveal: false
            message: The file `${{ folder }}/started` on the volume contains `{found}`, which the application did not write.
