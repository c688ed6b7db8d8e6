format: 1
activity: mend
difficulty: practice
minutes: 7
competencies: [workloads, debugging]
docs:
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
builds_on: [configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [basil, barley, borage, bramble]}
  cronjob: {one_of: [ledger-export, stock-export, sales-export, audit-export]}
  trial: {one_of: [trial-run, first-check, by-hand]}
  hour: {between: [2, 5]}
  minute: {one_of: [10, 15, 20]}
  table: {token: 6}

setup:
  - apply: export.yaml
  - script: last-run.sh
  - wait: {object: pods, path: "$[?@.status.phase=='Failed']"}

steps:
  - id: timetable
    checks:
      - id: schedule
        goal: CronJob `${{ cronjob }}` is scheduled for 0${{ hour }}:${{ minute }}, from Monday to Friday
        object: cronjob/${{ cronjob }}
        all_of:
          - path: $.computed.schedule
            message: The schedule is an interval, and has no fixed time. The task asks for 0${{ hour }}:${{ minute }}.
          - path: $.computed.schedule.hours
            equals: ["${{ hour }}"]
            message: The schedule has the hours `{found}`. The task asks for hour ${{ hour }} only.
          - path: $.computed.schedule.minutes
            equals: ["${{ minute }}"]
            message: The schedule has the minutes `{found}`. The task asks for minute ${{ minute }} only.
          - path: $.computed.schedule.weekdays
            equals: [1, 2, 3, 4, 5]
            reveal: false
            message: The schedule runs on the days of the week `{found}`, where 0 is Sunday. The task asks for Monday to Friday.
          - path: $.computed.schedule.days[*]
            count: 31
            message: The schedule names only {found} of the 31 days of a month. The task does not limit the day of the month.
          - path: $.computed.schedule.months[*]
            count: 12
            message: The schedule names only {found} of the 12 months. The task does not limit the month.
          - path: $.spec.timeZone
            default: UTC
            matches: ^(Etc/)?(UTC|UCT|GMT|Universal|Zulu)$
            message: The CronJob has the time zone `{found}`. The task asks for the cluster's own time zone.
      - id: starts
        goal: It will start a Job at the scheduled time
        object: cronjob/${{ cronjob }}
        all_of:
          - path: $.spec.suspend
            equals: false
            message: The CronJob is suspended (`suspend` is `{found}`), so it will not start any Job.
          - path: $.spec.startingDeadlineSeconds
            default: 10
            at_least: 10
            message: "`startingDeadlineSeconds` is {found}. With less than 10 seconds, the CronJob may miss its runs."
      - id: no-overlap
        goal: While a Job is running, it is not stopped and no second Job starts
        object: cronjob/${{ cronjob }}
        path: $.spec.concurrencyPolicy
        reveal: false
        all_of:
          - not: {equals: Allow}
            message: The concurrency policy is `{found}`, so a second Job can start while the first is running.
          - not: {equals: Replace}
            message: The concurrency policy is `{found}`, so a new Job stops the one that is running.

  - id: trial
    checks:
      - id: same-program
        goal: The CronJob has the same image and command, and still mounts ConfigMap `export-tables`
        guard: true
        object: cronjob/${{ cronjob }}
        path: $.spec.jobTemplate.spec.template.spec
        all_of:
          - {path: "$.containers[0].image", image: "busybox:1.37", message: "The image is `{found}`. It must stay `busybox:1.37`."}
          - path: $.containers[0].commandLine
            equals: sh -c 'sed "s/^/exported /" "$TABLES"'
            message: The command is `{found}`. It must stay `sh -c 'sed "s/^/exported /" "$TABLES"'`.
          - path: $.volumes..configMap.name
            default: none
            match: all
            equals: export-tables
            message: The ConfigMap in the Pod's volumes is `{found}`. The list must come from ConfigMap `export-tables`.
          - path: $..[?search(@, '(orders|refunds)_${{ table }}')]
            present: false
            message: The names of the tables are typed into the CronJob. The list must come from ConfigMap `export-tables`.
      - id: complete
        goal: Job `${{ trial }}` has completed
        within: 8
        object: job/${{ trial }}
        path: $.status.conditions[?@.type=='Complete' && @.status=='True']
        message: The Job has not completed. Read the status and the log of its Pod.
      - id: exported
        goal: It has exported the tables that ConfigMap `export-tables` lists
        needs: [complete]
        logs: {object: "job/${{ trial }}", container: "*"}
        read_as: lines
        contains: ["exported orders_${{ table }}", "exported refunds_${{ table }}"]
        reveal: false
        message: The lines in the Job's log are `{found}`. They must include `exported orders_${{ table }}` and `exported refunds_${{ table }}`.
        all_of:
          - path: $[?match(@, 'exported .+') && !match(@, 'exported (orders|refunds)_${{ table }}')]
            default: ""
            equals: ""
            message: The Job's log has the line `{found}`. That table was not in the list, which must stay the same.
      - id: lasting
        goal: The scheduled Jobs will do the same as that Job
        needs: [complete]
        parts:
          - object: cronjob/${{ cronjob }}
            all_of:
              - path: $.spec.jobTemplate.spec.suspend
                default: false
                equals: false
                message: The Job template has `suspend` set to `{found}`, so the scheduled Jobs will not run.
              - {path: $.spec.jobTemplate.spec.parallelism, default: 1, at_least: 1}
          - python: runs_alike
          - object: configmap/export-tables
            path: $.data.*
            match: any
            default: ""
            read_as: lines
            equals: ["orders_${{ table }}", "refunds_${{ table }}"]
            reveal: false
            message: ConfigMap `export-tables` now lists `{found}`. It must list `orders_${{ table }}` and `refunds_${{ table }}`.

accepted:
  - changes: ["job/${{ trial }} spec.backoffLimit: *"]
    reason: This only decides what happens after a failure, and the Job has succeeded.
  - changes: ["job/${{ trial }} *: respelt in full", "job/${{ trial }} *: respelt under another name"]
    reason: The task says to create the Job from the CronJob, so both have the same spelling. These respell only the Job.
  - changes: ["job/${{ cronjob }}-last: touched", "job/${{ cronjob }}-last: not deleted"]
    reason: The task does not say what to do with the Job that failed.
  - changes: ["cronjob/${{ cronjob }}: touched", "configmap/export-tables: touched"]
    reason: The task protects the image, the command and the list of tables. Other fields may change.
