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
        why: Two replicas may run on the same node, and a sixth node would get none.
      - text: A StatefulSet with five replicas
        why: Its Pods keep their names and their storage, but their number does not follow the number of nodes.
      - text: A Job with a `parallelism` of five
        why: A Job is for work that ends, and it does not place a Pod on each node.
    explanation: >-
      A DaemonSet has no `replicas`. It creates one Pod for each node that can run it, and another whenever such a node
      joins.

  - id: trigger
    kind: command
    prompt: >-
      CronJob `backup`, in the current namespace, is next due at midnight. Start a Job named `backup-now` from it at
      once.
    commands:
      - kubectl create job backup-now --from=cronjob/backup
    explanation: >-
      `kubectl create job backup-now --from=cronjob/backup` copies the CronJob's template into a new Job. It works while
      the CronJob is suspended too, and the midnight run still takes place.

  - id: waves
    kind: number
    prompt: >-
      A Job has `completions: 7` and `parallelism: 3`. Each Pod works for exactly 20 seconds and succeeds. Ignore the
      time that Pods take to start. After how many seconds is the Job complete?
    answer: 60
    unit: s
    explanation: >-
      Three Pods run, then three more, and then the one that is still needed. That is three rounds of 20 seconds.

  - id: deadline-first
    kind: output
    prompt: >-
      The first command prints a Job's `backoffLimit` and `activeDeadlineSeconds`. The Job has retries left. What
      happens next?
    output: |
      $ kubectl get job report -o jsonpath='{.spec.backoffLimit} {.spec.activeDeadlineSeconds}{"\n"}'
      6 5
      $ kubectl get job report -o jsonpath='{.status.conditions[?(@.type=="Failed")].reason}{"\n"}'
      DeadlineExceeded
    options:
      - text: Nothing more runs until somebody creates the Job again.
        correct: true
      - text: A new Pod starts after a short delay, and gets the same time again.
        why: >-
          That happens when the deadline is in the Pod's spec. This one is the Job's, and covers all its Pods together.
      - text: The running Pod may finish, but it will not be retried.
        why: When the deadline passes, the Job's running Pods are terminated.
      - text: The Job deletes itself, so that its name is free again.
        why: A finished Job stays, unless it has `ttlSecondsAfterFinished` or a CronJob's history limit removes it.
    explanation: >-
      When its `activeDeadlineSeconds` have passed, a Job fails even if it has retries left. A Job that has the
      condition `Failed` never runs again.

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
      StatefulSet `db` has a headless Service and a volume claim template. You delete its Pod `db-1`. What is certain to
      be the same in the new Pod?
    options:
      - text: Its name
        correct: true
        why: The name is the StatefulSet's name and the Pod's number.
      - text: Its PersistentVolumeClaim
        correct: true
        why: The claim is named after the Pod, and stays when the Pod is deleted.
      - text: Its DNS name
        correct: true
        why: The record is made from the names of the Pod and the Service.
      - text: Its IP address
        why: A new Pod is given whatever address is free. That is why clients use the DNS name.
      - text: The files in its `emptyDir` volume, which is a temporary folder of the Pod
        why: An `emptyDir` is deleted with its Pod, in a StatefulSet too.
    explanation: >-
      A StatefulSet creates a new Pod with the old name. The claim and the DNS name follow from that name, so they stay
      the same. Everything else is new.

  - id: job-restart-policy
    kind: output
    prompt: A Deployment's Pod template was pasted into a Job's manifest. What must you add to make the Job valid?
    output: |
      $ kubectl apply -f job.yaml
      The Job "import" is invalid: spec.template.spec.restartPolicy: Required value: valid values: "OnFailure", "Never"
    options:
      - text: "`restartPolicy: Never`, beside `containers`"
        correct: true
      - text: "`restartPolicy: Never`, beside `template`"
        why: The Job's own spec has no such field. The path in the message leads to the Pod's spec.
      - text: "`restartPolicy: OnFailure`, beside `image`"
        why: That is inside a container, and the Pod's own policy would still be missing.
      - text: "`backoffLimit: 0`, beside `template`"
        why: That sets the number of retries. It does not change the Pod's restart policy.
    explanation: >-
      A Pod's restart policy is `Always` by default, and such a Pod never finishes. So a Job's template must choose
      another. With `Never`, each retry is a new Pod. With `OnFailure`, the container restarts in the same Pod.
