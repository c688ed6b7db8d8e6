format: 1
activity: build
difficulty: exam
minutes: 7
competencies: [workloads, configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
  Jobs: https://kubernetes.io/docs/concepts/workloads/controllers/job/

values:
  ns: {one_of: [session-apps, login-apps, member-apps]}
  cronjob: {one_of: [purge-sessions, expire-sessions, trim-sessions]}
  job: {one_of: [purge-now, first-purge, manual-purge]}
  minute: {one_of: [10, 25, 40, 50]}
  kept: {one_of: [4, 5, 7]}
  kept_failed: {one_of: [2, 3]}
  deadline: {one_of: [120, 150, 200]}
  hours: {between: [30, 90]}

setup:
  - apply: policy.yaml

steps:
  - id: create
    checks:
      - id: schedule
        goal: CronJob `${{ cronjob }}` runs every 6 hours, at minute ${{ minute }}
        object: cronjob/${{ cronjob }}
        all_of:
          - path: $.computed.schedule
            message: The schedule is an interval. The task asks for fixed times.
          - path: $.computed.schedule.minutes
            equals: ["${{ minute }}"]
            message: The schedule has the minutes `{found}`. The task asks for minute ${{ minute }} only.
          - path: $.computed.schedule.hours
            equals: [0, 6, 12, 18]
            reveal: false
            message: The schedule has the hours `{found}`. The task asks for 0, 6, 12 and 18.
          - path: $.computed.schedule
            formula: (days | length) + (months | length) + (weekdays | length) == 50
            equals: true
            message: The schedule leaves out some days. The task asks for every day.
          - path: $.spec.suspend
            equals: false
            message: The CronJob has `suspend` set to `{found}`, so it starts no Job.
      - id: container
        goal: It runs the command in `busybox:1.37`, with `MAX_AGE` from the ConfigMap
        parts:
          - object: cronjob/${{ cronjob }}
            path: $.spec.jobTemplate.spec.template.spec.containers[0]
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - path: $.commandLine
                matches: '^(/bin/)?sh -c .*echo .*purged sessions older than \$[{(]?MAX_AGE'
                message: The command is `{found}`. The task asks for `sh -c 'echo purged sessions older than $MAX_AGE'`.
          - references:
              object: cronjob/${{ cronjob }}
              variables: {MAX_AGE: configmap/session-policy/max-age}

  - id: limits
    checks:
      - id: history
        goal: It keeps ${{ kept }} successful Jobs and ${{ kept_failed }} failed Jobs
        object: cronjob/${{ cronjob }}
        all_of:
          - {path: $.spec.successfulJobsHistoryLimit, equals: "${{ kept }}"}
          - {path: $.spec.failedJobsHistoryLimit, equals: "${{ kept_failed }}"}
          - path: $.spec.jobTemplate.spec.ttlSecondsAfterFinished
            present: false
            message: The Job template has `ttlSecondsAfterFinished`, so finished Jobs are not kept.
      - id: job-limits
        goal: Each Job is stopped after ${{ deadline }} seconds, and is never retried
        object: cronjob/${{ cronjob }}
        path: $.spec.jobTemplate.spec
        all_of:
          - {path: $.activeDeadlineSeconds, equals: "${{ deadline }}"}
          - {path: $.backoffLimit, equals: 0, reveal: false}
          - {path: $.template.spec.restartPolicy, equals: Never}

  - id: run
    checks:
      - id: complete
        goal: Job `${{ job }}` has the time limit of the CronJob, and has completed with the right output
        within: 6
        parts:
          - object: job/${{ job }}
            all_of:
              - path: $.spec.activeDeadlineSeconds
                default: not set
                equals: ${{ deadline }}
                message: The time limit of the Job is {found}. A Job from the finished CronJob has ${{ deadline }} seconds.
              - path: $.status.conditions[?@.type=='Complete' && @.status=='True']
                message: The Job has not completed.
          - logs: {object: "job/${{ job }}"}
            contains: purged sessions older than ${{ hours }}h
            reveal: false
            message: The log of the Job is `{found}`. It must have the line `purged sessions older than ${{ hours }}h`.

accepted:
  - changes: ["job/${{ job }} spec.template*", "job/${{ job }} spec.backoffLimit: *"]
    reason: kubectl copies these fields from the CronJob, where they are checked. The Job is judged by its result.
  - changes: ["cronjob/${{ cronjob }} *.containers[*].name: changed"]
    reason: The task does not name the container.
