format: 1
activity: find
difficulty: exam
minutes: 6
competencies: [workloads, logs, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Jobs: https://kubernetes.io/docs/concepts/workloads/controllers/job/
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/

values:
  ns: {one_of: [report-apps, summary-apps, statement-apps]}
  names: {shuffle: [monthly-costs, monthly-sales, monthly-stock]}
  slow: {formula: "names[0]"}
  broken: {formula: "names[1]"}
  good: {formula: "names[2]"}
  limit: {one_of: [600, 900, 1200]}
  record: {token: 6}

setup:
  - apply: reports.yaml
  - script: last-runs.sh
  - wait: {object: jobs, path: "$[*].status.conditions[?@.type=='Failed' || @.type=='Complete']", count: 3}

steps:
  - id: slow
    checks:
      - id: name
        goal: "`timed-out.txt` names the CronJob whose Job exceeded its time limit"
        label: Name of the CronJob
        answer: report-runs/timed-out.txt
        matches: ^(cronjob(\.batch)?/)?${{ slow }}$
      - id: limit
        goal: Future Jobs of that CronJob may run for ${{ limit }} seconds
        object: cronjob/${{ slow }}
        path: $.spec.jobTemplate.spec.activeDeadlineSeconds
        equals: ${{ limit }}
        message: The Jobs of CronJob `${{ slow }}` have a time limit of {found} seconds. The task asks for ${{ limit }}.
      - id: rest
        goal: Nothing else in that CronJob has changed, and its Job still exists
        guard: true
        parts:
          - unchanged: {objects: ["cronjob/${{ slow }}"], except: [$.spec.jobTemplate.spec.activeDeadlineSeconds]}
          - object: job/${{ slow }}-last

  - id: broken
    checks:
      - id: log
        goal: "`error.log` has the log of the Pod that ended with an error"
        saved_log: {file: report-runs/error.log, object: "job/${{ broken }}-last"}
        reveal: false
      - id: suspended
        goal: The CronJob of that Pod starts no new Jobs
        object: cronjob/${{ broken }}
        path: $.spec.suspend
        equals: true
        reveal: false
        message: CronJob `${{ broken }}` has `suspend` set to `{found}`, so it will start more Jobs.
      - id: rest
        goal: Nothing else in the other two CronJobs has changed, and their Jobs still exist
        guard: true
        parts:
          - unchanged: {objects: ["cronjob/${{ broken }}"], except: [$.spec.suspend]}
          - unchanged: {objects: ["cronjob/${{ good }}"]}
          - object: job/${{ broken }}-last
          - object: job/${{ good }}-last

accepted:
  - changes: ["configmap/report-scripts: touched"]
    reason: The task protects only the CronJobs and their Jobs.
