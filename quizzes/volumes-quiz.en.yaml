format: 1
course: volumes
title: "Quiz: volumes"
competencies: [volumes]
questions:
  - id: emptydir-lifetime
    kind: several
    prompt: A Deployment's Pod keeps a cache in an `emptyDir`. After which events does the application find it empty?
    options:
      - text: The Pod is deleted, and its replacement runs on the same node.
        correct: true
        why: The folder belongs to the Pod, so a new Pod gets a new one on any node.
      - text: Someone runs `kubectl rollout restart`.
        correct: true
        why: That command replaces the Pods. It does not only restart their containers.
      - text: The container crashes, and the kubelet starts it again.
        why: The Pod is the same, so its volumes are too.
      - text: The container fails a health check (a liveness probe), and the kubelet restarts it.
        why: That replaces only the container. The Pod and its volumes stay.
    explanation: An `emptyDir` lives exactly as long as its Pod. Restarting a container does not empty it.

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
        why: Access modes are compared by name. `ReadWriteMany` does not include `ReadWriteOnce`.
      - text: "`disk-d`"
        correct: true
    explanation: A volume may be larger than the request. The claim then has all of it, and shows a capacity of 5Gi.

  - id: no-class
    kind: one
    prompt: >-
      The cluster has a default StorageClass that creates volumes. You create a PersistentVolume with no class. Then you
      create a claim of the same size and access mode, with no `storageClassName` field. What happens to the claim?
    options:
      - text: It binds to a new, empty volume.
        correct: true
      - text: It binds to your volume, because neither has a class.
        why: The claim is given the default class when it is created, so the classes differ.
      - text: It stays Pending until you name a class.
        why: The default class is filled in, and its provisioner makes a volume.
      - text: The API server refuses it.
        why: The field is optional.
    explanation: 'Leaving the field out asks for the default class. `storageClassName: ""` asks for no class.'

  - id: read-write-once
    kind: one
    prompt: A running Pod on node `worker-1` uses a `ReadWriteOnce` claim. What does that mode allow a second Pod to do?
    options:
      - text: To read and write, if it runs on `worker-1`.
        correct: true
      - text: Nothing, until the first Pod has ended.
        why: That is `ReadWriteOncePod`.
      - text: To read but not write, on whichever node it runs.
        why: The mode does not divide Pods into one writer and many readers.
      - text: To read and write, if it has the same owner.
        why: It does not matter which workload owns the Pods.
    explanation: "`ReadWriteOnce` means one node. Any number of Pods on that node can mount the volume."

  - id: stuck-terminating
    kind: output
    prompt: You deleted this claim, but it still exists. What will let the deletion finish?
    output: |
      $ kubectl describe pvc notes | grep -E '^(Status|Finalizers|Used By)'
      Status:        Terminating (lasts 0s)
      Finalizers:    [kubernetes.io/pvc-protection]
      Used By:       wiki-7894695985-rph7b
    options:
      - text: Scaling Deployment `wiki` to 0
        correct: true
      - text: Setting the volume's reclaim policy to `Delete`
        why: The policy applies only after the claim has gone.
      - text: Deleting the claim's StorageClass
        why: The class is used when a volume is created. It does not keep the claim from being deleted.
      - text: Deleting all the files in the volume
        why: Kubernetes never looks at what the volume holds.
    explanation: >-
      The finalizer keeps a claim for as long as a Pod uses it. When the Pod has gone, the claim is deleted. The reclaim
      policy then decides what happens to the data.

  - id: move-a-volume
    kind: order
    prompt: >-
      No Pod uses claim `old`, whose volume has the reclaim policy `Delete`. You want to make the volume `Available` for
      another claim, and keep its data. Put the steps in order.
    items:
      - Set the volume's reclaim policy to `Retain`.
      - Delete claim `old`.
      - Wait until the volume is `Released`.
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
      `kubectl describe pvc notes -n wiki`. The events say whether the claim is only waiting for its first Pod, or
      whether no volume can be found or created for it.
