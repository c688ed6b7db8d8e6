format: 1
activity: mend
difficulty: practice
minutes: 7
competencies: [workloads, debugging]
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
        goal: CronJob `${{ cronjob }}` is due at 0${{ hour }}:${{ minute }}, from Monday to Friday
        python: is_due_on_time
      - id: starts
        goal: It will start a Job when one is due
        object: cronjob/${{ cronjob }}
        path: $.spec.suspend
        equals: false
        message: Whatever its schedule says, this CronJob will start nothing. Read every column of `kubectl get cronjob`.
      - id: no-overlap
        goal: No run starts while the last is active, and the last is left to finish
        object: cronjob/${{ cronjob }}
        path: $.spec.concurrencyPolicy
        equals: Forbid
        reveal: false
        message: The concurrency policy is `{found}`, which does something else when runs overlap.

  - id: trial
    checks:
      - id: complete
        goal: Job `${{ trial }}` has completed
        within: 8
        object: job/${{ trial }}
        path: $.status.conditions[?@.type=='Complete' && @.status=='True']
        message: The Job has not completed. Read the log of its pod.
      - id: exported
        goal: It has exported the tables that ConfigMap `export-tables` lists
        needs: [complete]
        run: {script: "kubectl logs job/${{ trial }} --all-containers --pod-running-timeout=2s"}
        contains: exported orders_${{ table }}
        reveal: false
        message: The log of Job `${{ trial }}` does not say that the listed tables were exported.
      - id: lasting
        goal: The scheduled runs will do just as that Job did
        needs: [complete]
        python: runs_alike
