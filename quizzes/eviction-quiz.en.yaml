format: 1
course: eviction
title: "Quiz: why the kubelet evicts Pods"
competencies: [resources, monitoring, debugging, volumes]
beyond_exam: true
questions:
  - id: pressure-against-drain
    kind: several
    prompt: >-
      A Pod of Deployment `web` is covered by a PodDisruptionBudget that allows 0 disruptions. Its node runs short of
      memory, and this Pod is first in the kubelet's ranking. Which statements are true?
    options:
      - text: The kubelet evicts it in spite of the budget.
        correct: true
        why: A budget applies only to callers of the Eviction API, and the kubelet does not call it.
      - text: Its object stays in the API after it is evicted.
        correct: true
        why: The kubelet stops the containers and records that in the status. It does not delete the Pod.
      - text: "`kubectl drain` would be refused for the same Pod."
        correct: true
        why: A drain goes through the Eviction API, which checks the budget.
      - text: The kubelet restarts it in place when memory is free again.
        why: An evicted Pod is finished, whatever its `restartPolicy`. The ReplicaSet makes a new one.
      - text: The scheduler moves it, under the same name, to another node.
        why: A Pod never changes node. Its replacement is another Pod, with another name.
    explanation: >-
      Two different things are called eviction. API eviction is a request, which a budget can refuse, and which deletes
      the Pod. In node-pressure eviction, the kubelet protects its node. It does not ask for permission, and the Pod
      object stays.

  - id: oom-is-not-eviction
    kind: output
    prompt: >-
      The node has had gigabytes of memory free all day. A colleague says that this Pod "keeps being evicted". What is
      really happening?
    output: |
      $ kubectl get pod resizer -o yaml | yq '.status.phase, .spec.containers[0].resources'
      Running
      limits:
        memory: 256Mi
      requests:
        memory: 128Mi
      $ kubectl get pod resizer -o yaml | yq '.status.containerStatuses[0].lastState.terminated | pick(["reason", "exitCode"])'
      reason: OOMKilled
      exitCode: 137
    options:
      - text: The kernel kills the container at its 256Mi limit.
        correct: true
      - text: The kubelet evicts the Pod for exceeding its 128Mi request.
        why: Using more than the request is allowed. It matters only when the node is short of memory.
      - text: The kubelet evicts the Pod for exceeding its 256Mi limit.
        why: The kernel enforces memory limits. An evicted Pod would not be restarted, and this one is still Running.
      - text: A liveness probe kills the container, which explains the 137.
        why: Any SIGKILL gives 137, but a probe's kill does not have the reason `OOMKilled`.
    explanation: >-
      `OOMKilled` happens to a container, which is then restarted inside the same Pod. Eviction ends the whole Pod. A
      rising restart count on a node with room points to the container's own limit.

  - id: default-thresholds
    kind: several
    prompt: >-
      A Linux node has the kubelet's default hard thresholds, and a separate disk for images. Which of these readings
      meet a threshold?
    options:
      - text: The image disk has 12% of its space available.
        correct: true
        why: The threshold for `imagefs.available` is 15%.
      - text: The node's own disk is half empty, with 3% of its inodes free.
        correct: true
        why: The threshold for `nodefs.inodesFree` is 5%, whatever space is left.
      - text: The node's own disk has 12% of its space available.
        why: The threshold for `nodefs.available` is 10%.
      - text: Of 16Gi of memory, 400Mi is available.
        why: The threshold for `memory.available` is 100Mi. It is an amount, not a percentage.
      - text: Every CPU has been fully busy for an hour.
        why: CPU is not an eviction signal. Pods that are short of it only run more slowly.
    explanation: >-
      The defaults are 100Mi of memory, 10% of the node's disk, 15% of the image disk, and 5% of the inodes on either.
      A signal must fall below its threshold to meet it.

  - id: soft-spike
    kind: one
    prompt: >-
      A kubelet has a soft threshold of 500Mi for `memory.available`, with an `evictionSoftGracePeriod` of 2 minutes,
      and a hard one of 100Mi. Available memory drops to 300Mi for 45 seconds, and then recovers. What happens?
    options:
      - text: The node reports MemoryPressure, and no Pod is evicted.
        correct: true
      - text: The node reports nothing, and no Pod is evicted.
        why: The condition turns True as soon as a threshold is met, even a soft one. Only the eviction waits.
      - text: One Pod is evicted at once, and gets 2 minutes to shut down.
        why: This period is how long the shortage must last. It is not the Pod's time to shut down.
      - text: One Pod is evicted 2 minutes after the drop began.
        why: The threshold must stay met for the whole period. The recovery resets the clock.
    explanation: >-
      A soft threshold lets a short spike pass without an eviction. A hard one is acted on at once. Either sets the
      node's condition straight away, and by default it stays set for five minutes after the shortage ends.

  - id: soft-grace
    kind: number
    prompt: >-
      A kubelet has an `evictionSoftGracePeriod` of 90 seconds for memory, and `evictionMaxPodGracePeriod: 20`. It
      evicts a Pod for that soft threshold. The Pod has `terminationGracePeriodSeconds: 60` and no `preStop` hook. How
      many seconds does the Pod get to shut down?
    answer: 20
    unit: s
    explanation: >-
      It gets the smaller of its own grace period and the kubelet's maximum, so 20 and not 60. The 90 seconds are
      something else: how long the shortage had to last before the eviction began.

  - id: disk-fills
    kind: order
    prompt: >-
      A Pod of a Deployment fills its node's only disk. The kubelet has its default settings, and in the end the Pod is
      evicted. Put the events in order.
    items:
      - Available space falls below a hard threshold.
      - The kubelet removes dead containers and unused images, and finds that it is not enough.
      - The kubelet evicts the Pod that ranks first.
      - Available space rises above the threshold.
      - The node's DiskPressure condition turns False.
    explanation: >-
      For disk, the kubelet first frees what nobody is using, and evicts only if that is not enough. For memory it has
      no such step. The condition does not clear as soon as the shortage ends. It stays for five more minutes, so that
      the node does not keep switching between states.

  - id: status-column
    kind: one
    prompt: >-
      `kubectl get pods` shows two Pods with the STATUS `Error` and `ContainerStatusUnknown`. You suspect that they were
      evicted. Which field tells you for certain?
    options:
      - text: The Pod's `.status.reason`
        correct: true
      - text: The Pod's `.status.phase`
        why: "`Evicted` is not a phase. The phase is `Failed`, as it is for other kinds of failure."
      - text: The container's `exitCode`
        why: 137 or 143 names the signal, not who sent it or why.
      - text: None, as STATUS would read `Evicted`
        why: >-
          That column shows a container's reason in preference to the Pod's, so a Pod that had started rarely shows
          `Evicted`.
    explanation: >-
      An evicted Pod often shows `Error` or `ContainerStatusUnknown`, so `grep Evicted` on the list misses it. Read
      `.status.reason`, and then `.status.message` for the cause.

  - id: three-parts
    kind: output
    prompt: This is the message of an evicted Pod. What does it tell you?
    output: |
      $ kubectl get pod search -o jsonpath='{.status.message}' | sed 's/\. /.\n/g'
      The node was low on resource: ephemeral-storage.
      Threshold quantity: 26843546, available: 15132Ki.
      Container app was using 260Ki, request is 64Ki, has larger consumption of ephemeral-storage.
    options:
      - text: The node's free space was below the threshold, and `app` was above its request.
        correct: true
      - text: The container had almost reached its storage limit.
        why: "`available` is what the node had left. The message says nothing of limits."
      - text: The container was above its request by more than the threshold allows.
        why: The threshold is for the node's free space. It is not an allowance for each container.
      - text: The node was short of space, and `app` used more of it than any other container.
        why: The "larger consumption" is larger than its own request. Another container may have used far more.
    explanation: >-
      The message has three parts: which resource was short, the threshold with what the node had left, and each
      container that was above its request. Here `app` had requested 64Ki, and used more.

  - id: no-container-clause
    kind: output
    prompt: >-
      This Pod has an `emptyDir` on the node's disk, and one container that requests 100Mi of `ephemeral-storage` and
      has no limit. Its message names no container. What follows from that?
    output: |
      $ kubectl get pod export -o jsonpath='{.status.message}' | sed 's/\. /.\n/g'
      The node was low on resource: ephemeral-storage.
      Threshold quantity: 26843546, available: 15364Ki.
    options:
      - text: It may still have filled the disk, through its volume.
        correct: true
      - text: It used no disk, and was evicted because of another Pod.
        why: The message does not show that. Data in an `emptyDir` never makes the message name a container.
      - text: It exceeded a default storage limit of about 26Mi for each Pod.
        why: The kubelet has no such limit. The quantity is the node's threshold, a percentage printed in bytes.
      - text: The node rejected it before it had started.
        why: That message begins with `Pod was rejected`, and names the node's condition.
    explanation: >-
      A message that names no container does not show that the Pod used nothing extra. That part of the message never
      reports the use of `emptyDir` volumes, inodes or processes, although all of them count in their rankings. Look at
      what the Pod writes before you rule it out.

  - id: own-limit
    kind: output
    prompt: >-
      The Pods of `thumbs` are evicted about once an hour. Each needs up to 30Mi of scratch space, and has no
      `ephemeral-storage` limit. The node's disk is 70% free. What stops the evictions?
    output: |
      $ kubectl get pods -l app=thumbs -o jsonpath='{.items[0].status.message}'
      Usage of EmptyDir volume "scratch" exceeds the limit "20Mi".
    options:
      - text: Raise the volume's `sizeLimit` to 50Mi.
        correct: true
      - text: Give the container an `ephemeral-storage` limit of 50Mi.
        why: That adds a second limit. The volume's own still applies.
      - text: Move the Pods to a node with a larger disk.
        why: The node is not short of space. The Pod would exceed the same limit on any node.
      - text: Give the Pods a priority of 1000.
        why: Priority orders the Pods when a node is short. This Pod is not being compared with any other.
    explanation: >-
      If the message does not begin with "The node was low", the cause is not the node. The kubelet enforces `sizeLimit`
      and `ephemeral-storage` limits by evicting the Pod, however healthy the node is.

  - id: diagnosis-order
    kind: order
    prompt: >-
      Pods are being evicted, and you do not yet know on which node or for which resource. Put these checks in order,
      from general to specific, so that each tells you where to make the next.
    items:
      - Read the nodes' conditions, taints and events, to learn which node is short of what.
      - Run `df` and `df -i` on that node, to learn which filesystem is full.
      - Run `du` there, to find the directory that has grown.
      - Match the Pod UID in that directory's path to a Pod.
    explanation: >-
      Go from the cluster to the node, the filesystem, the directory and its owner. It is tempting to begin with a Pod,
      the evicted one. But that is only the Pod that ranked first, and it need not be the one that filled the disk.

  - id: describe-the-node
    kind: command
    prompt: >-
      Pods were evicted from node `worker-2`. With one command, show that node's conditions, taints, allocated resources
      and recent events.
    commands:
      - kubectl describe node worker-2
    explanation: >-
      `kubectl describe node worker-2`. Look for a pressure condition, its taint, and the event `EvictionThresholdMet`.
      `kubectl get node worker-2 -o yaml` has the conditions and taints, but not the events or the sum of the Pods'
      requests.

  - id: neighbours-pending
    kind: output
    prompt: >-
      The cluster has one node. Two minutes ago you deleted the files that had filled its disk, and it is now 60% free.
      The replacements for the evicted Pods are still Pending. What should you do?
    output: |
      $ kubectl get nodes | cut -c1-17
      NAME       STATUS
      worker-1   Ready
      $ kubectl get node worker-1 -o jsonpath='{.spec.taints[*].key}'
      node.kubernetes.io/disk-pressure
    options:
      - text: Wait a few minutes for the condition to clear.
        correct: true
      - text: Remove the taint with `kubectl taint`.
        why: The taint follows the node's condition. While that is True, the taint is put back.
      - text: Give the Pods a toleration for the taint.
        why: They would be scheduled, and the kubelet would then reject them while the condition lasts.
      - text: Delete the evicted Pods, to free their requests.
        why: Finished Pods hold no requests. It is the taint that keeps the new ones out.
    explanation: >-
      A node under pressure is still `Ready`, but its `NoSchedule` taint keeps new Pods away, even those that did no
      harm. The condition clears five minutes after the threshold was last met, and the taint goes with it.

  - id: top-by-memory
    kind: command
    prompt: >-
      You want to compare what Pods really use with what they request. Show the present CPU and memory use of the Pods
      in namespace `shop`, one row for each Pod, sorted by memory. Your current namespace is another one.
    commands:
      - kubectl top pods -n shop --sort-by=memory
    explanation: >-
      `kubectl top pods -n shop --sort-by=memory`. `kubectl get` and `kubectl describe` show requests and limits, which
      are declared and not measured. Note that the top row is not always the next to be evicted: what counts is usage
      above the request.

  - id: out-of-inodes
    kind: output
    prompt: >-
      This node reports DiskPressure. The kubelet has its default thresholds, and keeps everything under `/var`. What
      should you look for?
    output: |
      $ ssh worker-1 df -h /var
      Filesystem      Size  Used Avail Use% Mounted on
      nodefs          256M   89M  168M  35% /var
      $ ssh worker-1 df -i /var
      Filesystem     Inodes IUsed IFree IUse% Mounted on
      nodefs          20480 19800   680   97% /var
    options:
      - text: A directory with a very large number of tiny files
        correct: true
      - text: A single log file that has grown to gigabytes
        why: A file takes one inode however large it is, and there is plenty of space.
      - text: A large deleted file that is still held open
        why: That would show as used space in `df -h`, which is only 35%.
      - text: Nothing, as the condition is left from earlier
        why: A threshold is met right now. Only 3% of the inodes are free.
    explanation: >-
      DiskPressure covers inodes as well as bytes, and the default threshold is 5% free. Every file needs an inode, even
      an empty one. `du --inodes` finds where they have gone.

  - id: ranking
    kind: order
    prompt: A node is short of memory. Put its Pods in the order in which the kubelet would evict them.
    items:
      - "`mailer`: requests 100Mi, uses 500Mi, priority 0"
      - "`search`: requests 800Mi, uses 900Mi, priority 0"
      - "`api`: requests 200Mi, uses 1000Mi, priority 1000"
      - "`cache`: requests 2000Mi, uses 1500Mi, priority 0"
    explanation: >-
      Pods above their request go first, so `cache` is last although it uses most. Among the others, lower priority goes
      first, so `api` waits although it is furthest over. Between equals, the larger excess goes first: 400Mi for
      `mailer` against 100Mi for `search`.

  - id: guaranteed-goes-first
    kind: one
    prompt: >-
      A node is short of disk space. Pod `db` is Guaranteed and has written 6Gi to an `emptyDir`. Pod `cron` is
      BestEffort and has written 10Mi. They have the same priority, and neither requests `ephemeral-storage`. Which is
      evicted first?
    options:
      - text: "`db`, as it is further above its storage request"
        correct: true
      - text: "`cron`, as BestEffort Pods go before all others"
        why: >-
          The QoS class is not part of the ranking. For memory it often seems to be, because BestEffort Pods request
          nothing.
      - text: "`cron`, as a Guaranteed Pod is never evicted"
        why: Guaranteed describes CPU and memory settings. It does not prevent eviction.
      - text: Neither, as they have no storage limit to exceed
        why: Node-pressure eviction needs no limit. A missing request counts as 0.
    explanation: >-
      The kubelet ranks by use against request for the resource that is short, and by priority. Both Pods are above a
      request of 0 and their priorities are equal, so the larger excess goes first.

  - id: protect-a-service
    kind: several
    prompt: >-
      `payments` requests 128Mi of memory, has a limit of 1Gi, and steadily uses 600Mi. Its neighbours are a little
      above their requests too, and all have priority 0. It is always the first to be evicted when the node is short of
      memory. Which changes move it down the ranking?
    options:
      - text: Raise its memory request to 700Mi.
        correct: true
        why: It is then within its request, and goes after every Pod that is not.
      - text: Set its requests equal to its limits, with 1Gi of memory.
        correct: true
        why: A Guaranteed Pod cannot use more memory than it requests. That protects it, not the name of the class.
      - text: Give it a PriorityClass with the value 1000.
        correct: true
        why: Among Pods above their requests, those of lower priority go first.
      - text: Raise its memory limit to 2Gi.
        why: The ranking compares use with the request. The limit is not in it.
      - text: Give it a PodDisruptionBudget with `maxUnavailable` of 0.
        why: The kubelet ignores budgets.
    explanation: >-
      The first protection is a request that matches the real usage. It also stops the scheduler from filling the node
      with Pods that do not really fit. Priority is the second. But a Pod above its request still goes before a Pod that
      is within its request, whatever their priorities are.

  - id: allocatable
    kind: number
    prompt: |
      A node has 8192Mi of memory, and this in its KubeletConfiguration:

      ```yaml
      systemReserved: {memory: 512Mi}
      kubeReserved: {memory: 256Mi}
      evictionHard: {memory.available: 200Mi}
      mergeDefaultEvictionSettings: true
      ```

      How many Mi of memory can the Pods on this node request in all?
    answer: 7224
    unit: Mi
    explanation: >-
      Allocatable is the capacity less both reserves and the hard threshold: 8192 − 512 − 256 − 200 = 7224. The answer
      7424 forgets the threshold, which the scheduler must also leave free. Without reserves, Pods could be promised
      memory that the system's own processes need.

  - id: eviction-hard-trap
    kind: one
    prompt: |
      To evict earlier for memory, you add this to a KubeletConfiguration that had no eviction settings, and restart
      the kubelet:

      ```yaml
      evictionHard:
        memory.available: 500Mi
      ```

      Weeks later a Pod begins to fill the node's disk. When does the kubelet evict a Pod for disk pressure?
    options:
      - text: Never, since no disk threshold is left
        correct: true
      - text: At the default thresholds, as it did before
        why: Your map replaces the default one. It is merged only if you ask for that.
      - text: When less than 500Mi of the disk is available
        why: Each threshold belongs to one signal. This one is for memory alone.
      - text: At 85% used, when image clean-up starts
        why: Image garbage collection still runs, but it removes only unused images and evicts nothing.
    explanation: >-
      Setting any key of `evictionHard` drops all the other defaults, and the disk can then fill completely. List every
      threshold that you want, or set `mergeDefaultEvictionSettings: true`.

  - id: log-rotation
    kind: number
    prompt: >-
      A node runs 12 containers that log heavily to standard output. The kubelet has its default log rotation.
      Assume that it rotates on time, and ignore compression. Up to how many Mi can their logs take in all?
    answer: 600
    unit: Mi
    explanation: >-
      By default a log is rotated at 10Mi and a container keeps 5 files, so 12 × 5 × 10 = 600Mi. The answer 120 counts
      only the current files. Rotation covers standard output and standard error. A log file that the application
      writes for itself is not rotated by the kubelet.

  - id: garbage-collection
    kind: one
    prompt: >-
      A small cluster has default settings. Forty Pods of a Deployment were evicted last week, and are still listed as
      Failed. The Deployment is healthy again and has not been changed. When will Kubernetes remove them?
    options:
      - text: When the cluster has over 12,500 finished Pods
        correct: true
      - text: When the disk of their node is more than 85% full
        why: That starts the removal of unused images from a node. It does not touch objects in the API.
      - text: When the ReplicaSet next scales down
        why: A ReplicaSet neither counts nor deletes its finished Pods when it scales.
      - text: When `revisionHistoryLimit` Failed Pods have built up
        why: That field limits old ReplicaSets, not Pods.
    explanation: >-
      Pod garbage collection starts at a count that a small cluster may never reach. Until then the evicted Pods stay as
      a record. They run nothing and hold no requests, and you can delete them once you have read them.

  - id: list-failed
    kind: command
    prompt: >-
      List the Pods whose phase is `Failed`, in every namespace. Let the server do the filtering, and keep the default
      output.
    commands:
      - kubectl get pods -A --field-selector=status.phase=Failed
    exact_output: true
    explanation: >-
      `kubectl get pods -A --field-selector=status.phase=Failed`. The phase is a field and not a label, so `-l` finds
      nothing. Pods cannot be selected by `status.reason`. To tell which were evicted, print it with `-o
      custom-columns=NAME:.metadata.name,REASON:.status.reason`.

  - id: cleanup-takes-jobs
    kind: output
    prompt: >-
      These are all the Pods in the namespace, and `report-*` belongs to a Job. To tidy up, you are about to run
      `kubectl delete pods --field-selector=status.phase=Failed`. What would it delete?
    output: |
      $ kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason
      NAME                   PHASE       REASON
      backup-gx524           Succeeded   <none>
      report-jmw2h           Failed      <none>
      web-7f647f4c78-2zkpf   Failed      Evicted
      web-7f647f4c78-ldrwv   Running     <none>
      web-7f647f4c78-r7lpv   Failed      Evicted
    options:
      - text: The two evicted Pods and `report-*`
        correct: true
      - text: The two evicted Pods and nothing else
        why: The selector tests the phase, not the reason. Belonging to a Job does not protect a Pod.
      - text: Every Pod but the one that is running
        why: "`Succeeded` is a phase of its own, so `backup-*` stays."
      - text: Nothing, since the command lacks `--all`
        why: A selector is enough. `--all` is for deleting without one.
    explanation: >-
      Evicted Pods are not the only Failed ones. The Job's Pod would go too, and with it the log that says why the
      report failed. List with the same selector before you delete.

  - id: cleanup-by-label
    kind: command
    prompt: >-
      In the current namespace, the Pods labelled `app=web` are either running or were evicted and are `Failed`. Some
      failed Job Pods, without that label, must be kept. With one command that uses selectors, delete just the `Failed`
      Pods labelled `app=web`.
    commands:
      - kubectl delete pods -l app=web --field-selector=status.phase=Failed
      - kubectl delete pods -l 'app in (web)' --field-selector=status.phase=Failed
    explanation: >-
      `kubectl delete pods -l app=web --field-selector=status.phase=Failed`. A Pod must match both selectors. The field
      selector alone would take the failed Job Pods too, and the label alone would take the running replicas.
