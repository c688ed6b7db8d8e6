format: 1
course: volumes
title: "Quiz: volumes"
competencies: [volumes]
questions:
  - id: emptydir-lifetime
    kind: several
    prompt: A Deployment's pod keeps a cache in an `emptyDir`. After which events does the application find it empty?
    options:
      - text: The pod is deleted, and its replacement runs on the same node.
        correct: true
        why: The folder belongs to the pod, so a new pod gets a new one on any node.
      - text: Someone runs `kubectl rollout restart`.
        correct: true
        why: Despite its name, that replaces the pods.
      - text: The container crashes, and the kubelet starts it again.
        why: The pod is the same, so its volumes are too.
      - text: The container fails its liveness probe, and is killed and restarted.
        why: That replaces only the container. The pod and its volumes stay.
    explanation: An `emptyDir` lives exactly as long as its pod. Containers may come and go meanwhile.

  - id: which-volume
    kind: output
    prompt: A new claim asks for `2Gi`, `ReadWriteOnce` and the class `manual`. Which volume does it bind to?
    output: |
      $ kubectl get pv -o custom-columns=NAME:.metadata.name,SIZE:.spec.capacity.storage,\
      MODES:.spec.accessModes,CLASS:.spec.storageClassName,STATUS:.status.phase
      NAME     SIZE   MODES             CLASS    STATUS
      disk-a   1Gi    [ReadWriteOnce]   manual   Available
      disk-b   2Gi    [ReadWriteOnce]   manual   Released
      disk-c   2Gi    [ReadWriteMany]   manual   Available
      disk-d   5Gi    [ReadWriteOnce]   manual   Available
    options:
      - text: "`disk-a`"
        why: It is smaller than the request.
      - text: "`disk-b`"
        why: A Released volume is still reserved for its old claim.
      - text: "`disk-c`"
        why: Access modes are compared by name. `ReadWriteMany` does not imply `ReadWriteOnce`.
      - text: "`disk-d`"
        correct: true
    explanation: A volume may be larger than the request. The claim then has all of it, and shows a capacity of 5Gi.

  - id: no-class
    kind: one
    prompt: >-
      The cluster has a default StorageClass that provisions volumes. You create a PersistentVolume with no class, and
      then a claim of the same size and access mode that leaves `storageClassName` out. What happens to the claim?
    options:
      - text: It binds to a new, empty volume.
        correct: true
      - text: It binds to your volume, as neither has a class.
        why: The claim is given the default class when it is created, so the classes differ.
      - text: It stays Pending until you name a class.
        why: The default class is filled in, and its provisioner makes a volume.
      - text: The API server refuses it.
        why: The field is optional.
    explanation: 'Leaving the field out asks for the default class. `storageClassName: ""` asks for no class.'

  - id: read-write-once
    kind: one
    prompt: A running pod on `worker-1` uses a `ReadWriteOnce` claim. What does that mode allow a second pod?
    options:
      - text: To read and write, if it runs on `worker-1`.
        correct: true
      - text: Nothing, until the first pod has ended.
        why: That is `ReadWriteOncePod`.
      - text: To read but not write, on whichever node it runs.
        why: The mode does not divide pods into one writer and many readers.
      - text: To read and write, if it has the same owner.
        why: Owners play no part in it.
    explanation: The "once" counts nodes. Any number of pods on that one node can mount the volume.

  - id: stuck-terminating
    kind: output
    prompt: You deleted this claim ten minutes ago. What will let the deletion finish?
    output: |
      $ kubectl describe pvc notes | grep -E '^(Status|Finalizers|Used By)'
      Status:        Terminating (lasts 10m)
      Finalizers:    [kubernetes.io/pvc-protection]
      Used By:       wiki-6f7b9c5d48-x2m4q
    options:
      - text: Scaling Deployment `wiki` to 0
        correct: true
      - text: Setting the volume's reclaim policy to `Delete`
        why: The policy applies only after the claim has gone.
      - text: Deleting the claim's StorageClass
        why: The class matters when a volume is made. It does not hold the claim.
      - text: Emptying the volume of its files
        why: Kubernetes never looks at what the volume holds.
    explanation: >-
      The finalizer keeps a claim for as long as a pod uses it. When the pod has gone, so does the claim, and the
      reclaim policy decides the fate of the data.

  - id: move-a-volume
    kind: order
    prompt: >-
      No pod uses claim `old`, whose volume has the reclaim policy `Delete`. Put these steps in the order that makes
      the volume `Available` for another claim, with its data.
    items:
      - Set the volume's reclaim policy to `Retain`.
      - Delete claim `old`.
      - See the volume become `Released`.
      - Remove the volume's `claimRef`.
    explanation: >-
      The policy must change first, or deleting the claim destroys the data. The volume is then Released, and stays
      reserved for the old claim until its `claimRef` is removed.

  - id: why-pending
    kind: command
    prompt: >-
      PersistentVolumeClaim `notes`, in namespace `wiki`, is Pending. Your current namespace is another one. Show the
      claim's details together with its events.
    commands:
      - kubectl describe pvc notes -n wiki
    explanation: >-
      `kubectl describe pvc notes -n wiki`. The events tell a claim that waits for its first pod from one for which no
      volume can be found or made.
