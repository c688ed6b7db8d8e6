format: 1
activity: build
difficulty: hard
minutes: 9
competencies: [volumes, workloads]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true, addons: [storage]}
images: ["busybox:1.37"]
docs:
  Storage Classes: https://kubernetes.io/docs/concepts/storage/storage-classes/
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/

values:
  ns: {one_of: [wiki-apps, manual-apps, glossary-apps]}
  app: {one_of: [notebook, handbook, lexicon]}
  size: {one_of: [300Mi, 400Mi, 500Mi]}
  page: {token: 8}
  index: {token: 8}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}
  - script: fill.sh

steps:
  - id: class
    checks:
      - id: class
        goal: StorageClass `${{ ns }}-safe` has the given settings, and is not the default
        object: storageclass/${{ ns }}-safe
        all_of:
          - path: $.provisioner
            equals: lab.test/volumes
            reveal: false
            message: The provisioner is `{found}`, which is not that of the StorageClass `standard`.
          - {path: $.reclaimPolicy, equals: Retain}
          - {path: $.volumeBindingMode, equals: WaitForFirstConsumer}
          - path: $.metadata.annotations['storageclass.kubernetes.io/is-default-class']
            default: "false"
            not: {equals: "true"}
            message: The annotation that makes it a default StorageClass is `{found}`. It must not be a default.
      - id: claim
        goal: Claim `${{ app }}-new` requests ${{ size }} of that class
        object: persistentvolumeclaim/${{ app }}-new
        all_of:
          - {path: $.spec.storageClassName, equals: "${{ ns }}-safe"}
          - {path: $.spec.resources.requests.storage, quantity: "${{ size }}"}
          - {path: $.spec.accessModes, equals: [ReadWriteOnce]}

  - id: copy
    checks:
      - id: files
        goal: The new volume has the pages of the old one, at the same path
        stored: {claim: "${{ app }}-new", file: pages/home.txt}
        contains: ${{ page }}
        reveal: false
        message: "`pages/home.txt` on the new volume contains `{found}`, which is not the original text."

  - id: switch
    checks:
      - id: uses-new
        goal: The Deployment has a Ready Pod with the new claim at `/data`
        parts:
          - object: deployment/${{ app }}
            all_of:
              - path: $.computed.containers[0].mounts['/data'].persistentVolumeClaim.claimName
                default: no claim
                equals: ${{ app }}-new
                message: The volume at `/data` uses `{found}`. The task asks for claim `${{ app }}-new`.
              - {path: $.spec.replicas, equals: 1}
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 10}
      - id: all-files
        goal: That Pod has every file of the old volume
        needs: [uses-new]
        points: 2
        exec: {object: "deployment/${{ app }}", command: [sh, -c, "cat /data/pages/home.txt /data/.index 2>&1; true"]}
        reveal: false
        all_of:
          - contains: page ${{ page }}
            message: In the Pod, `/data/pages/home.txt` is missing or does not have its original text.
          - contains: index ${{ index }}
            message: In the Pod, the hidden file `/data/.index` is missing or does not have its original text.
      - id: old-gone
        goal: Claim `${{ app }}-old` no longer exists
        needs: [uses-new]
        within: 4
        object: persistentvolumeclaims
        path: $[?@.metadata.name=='${{ app }}-old']
        present: false
        message: Claim `${{ app }}-old` still exists. A deleted claim stays Terminating for as long as a Pod refers to it.
