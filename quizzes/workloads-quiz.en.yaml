format: 1
course: workloads
title: "Quiz: choosing a workload resource"
competencies: [workloads]
questions:
  - id: one-per-node
    kind: one
    prompt: >-
      A program reads the log files of the node that it runs on. The cluster has five nodes today, and adds more under
      load. What should run the program?
    options:
      - text: A DaemonSet
        correct: true
      - text: A Deployment with five replicas
        why: Two replicas may land on one node, and a sixth node would get none.
      - text: A StatefulSet with five replicas
        why: Its pods keep their names and claims. Their number does not follow the nodes.
      - text: A Job with a `parallelism` of five
        why: A Job is for work that ends, and it does not place a pod on each node.
    explanation: >-
      A DaemonSet has no `replicas`. It makes one pod for each eligible node, and another whenever such a node joins.

  - id: trigger
    kind: command
    prompt: >-
      CronJob `backup`, in the current namespace, is next due at midnight. Start a Job named `backup-now` from it at once.
    commands:
      - kubectl create job backup-now --from=cronjob/backup
    explanation: >-
      `kubectl create job backup-now --from=cronjob/backup` copies the CronJob's template into a new Job. It works
      while the CronJob is suspended too, and the midnight run still takes place.

  - id: waves
    kind: number
    prompt: >-
      A Job has `completions: 7` and `parallelism: 3`. Each pod works for exactly 20 seconds and succeeds. Leaving out
      the time that pods take to start, after how many seconds is the Job complete?
    answer: 60
    unit: s
    explanation: >-
      Three pods run, then three more, and then only one, since a Job never runs more pods than it has completions
      left. That is three rounds of 20 seconds.

  - id: deadline-first
    kind: output
    prompt: This Job has retries left. What happens next?
    output: |
      $ kubectl get job report -o jsonpath='{.spec.backoffLimit} {.spec.activeDeadlineSeconds}{"\n"}'
      6 30
      $ kubectl get job report -o jsonpath='{.status.conditions[?(@.type=="Failed")].reason}{"\n"}'
      DeadlineExceeded
    options:
      - text: Nothing more runs until somebody creates the Job anew.
        correct: true
      - text: A new pod starts after a back-off, with another 30 seconds.
        why: That happens when the deadline is in the pod's spec. This one is the Job's, and covers all its pods together.
      - text: The running pod may finish, but it will not be retried.
        why: When the deadline passes, the Job's running pods are terminated.
      - text: The Job deletes itself, so that its name is free again.
        why: A finished Job stays, unless it has `ttlSecondsAfterFinished` or a CronJob's history limit removes it.
    explanation: >-
      A Job's `activeDeadlineSeconds` comes before its `backoffLimit`. Once a Job has the condition `Failed`, it has
      failed for good.

  - id: schedule
    kind: one
    prompt: When is a CronJob with the schedule `* 4 * * 1` due?
    options:
      - text: Every minute from 04:00 to 04:59 on Mondays
        correct: true
      - text: Once a week, at exactly 04:00 on Mondays
        why: That is `0 4 * * 1`. A star in the first field means every minute.
      - text: At four minutes past every hour on Mondays
        why: That is `4 * * * 1`. The minute comes first, and the hour second.
      - text: Every minute from 04:00 to 04:59 on the first of the month
        why: That is `* 4 1 * *`. The last field is the day of the week.
    explanation: >-
      The fields are minute, hour, day of the month, month and day of the week, where 0 is Sunday. To run once in an
      hour, a schedule has to name the minute.

  - id: stateful-identity
    kind: several
    prompt: >-
      StatefulSet `db` has a headless Service and a volume claim template. You delete its pod `db-1`. What is the
      replacement sure to have in common with the old pod?
    options:
      - text: Its name
        correct: true
        why: The name is the StatefulSet's name and the pod's number.
      - text: Its PersistentVolumeClaim
        correct: true
        why: The claim is named after the pod, and outlives it.
      - text: Its DNS name
        correct: true
        why: The record is made from the names of the pod and the Service.
      - text: Its IP address
        why: A new pod is given whatever address is free. That is why clients use the DNS name.
      - text: The files in its `emptyDir` volume
        why: An `emptyDir` is removed with its pod, whatever made the pod.
    explanation: >-
      A StatefulSet keeps a pod's identity, and not the pod. Whatever is derived from the name comes back, and the
      rest is new.

  - id: job-restart-policy
    kind: output
    prompt: A Deployment's pod template was pasted into a Job's manifest. What makes the Job valid?
    output: |
      $ kubectl apply -f job.yaml
      The Job "import" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
    options:
      - text: "`restartPolicy: Never`, beside `containers`"
        correct: true
      - text: "`restartPolicy: Never`, beside `template`"
        why: The Job's own spec has no such field. The message's path leads to the pod's spec.
      - text: "`restartPolicy: OnFailure`, beside `image`"
        why: That is inside a container, and the pod's own policy would still be missing.
      - text: "`backoffLimit: 0`, beside `template`"
        why: That sets the number of retries, and leaves the pod's policy as it is.
    explanation: >-
      A pod's policy is `Always` unless it says otherwise, and such a pod never finishes. So a Job's template must
      choose: `Never` makes each retry a new pod, and `OnFailure` restarts the container in the same one.
