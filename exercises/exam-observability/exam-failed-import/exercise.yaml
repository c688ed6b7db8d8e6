format: 1
difficulty: hard
activity: mend
minutes: 8
competencies: [logs, debugging, workloads, configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  kubectl logs: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_logs/
  Debug Init Containers: https://kubernetes.io/docs/tasks/debug/debug-application/debug-init-containers/
  CronJob: https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/

values:
  ns: {one_of: [summit-ops, valley-ops, volcano-ops]}
  cron: {one_of: [price-import, stock-import, parts-import]}
  suppliers: {shuffle: [s-104, s-217, s-338, s-452, s-569]}
  size: {between: [6, 9]}
  rejected: {formula: size * 4}
  batch: {token: 6}

setup:
  - apply: cronjob.yaml
  - script: run.sh
  - wait: {object: "job/${{ cron }}-night", path: $.status.failed, equals: 1}

steps:
  - id: lines
    checks:
      - id: saved
        goal: The file has the `WARN` and `ERROR` lines of the container that failed, and no others
        saved_log:
          file: failed-import/problems.log
          object: job/${{ cron }}-night
          container: validate
          matching: ^level=(WARN|ERROR)
      - id: times
        goal: Each line has the timestamp that Kubernetes recorded
        needs: [saved]
        saved_log:
          file: failed-import/problems.log
          object: job/${{ cron }}-night
          container: validate
          matching: ^level=(WARN|ERROR)
          timestamps: true

  - id: supplier
    checks:
      - id: most
        goal: The file names the supplier with the most rejected records
        label: Supplier
        answer: failed-import/supplier.txt
        one_of: ["${{ suppliers[0] }}", "supplier=${{ suppliers[0] }}"]
        hint: Write only the supplier's ID. Count the rejected records, and not all records.

  - id: setting
    checks:
      - id: rest
        goal: The CronJob, its scripts and the other settings are unchanged
        guard: true
        unchanged:
          objects: ["cronjob/${{ cron }}", "configmap/${{ cron }}-scripts", "configmap/${{ cron }}-settings"]
          except: [$.data.MAX_REJECTED]
      - id: limit
        goal: The exceeded limit has the lowest value with which the import passes
        object: configmap/${{ cron }}-settings
        path: $.data.MAX_REJECTED
        equals: ${{ rejected }}
        reveal: false
        message: "`MAX_REJECTED` is {found}, which is not the lowest value with which this import passes."

  - id: rerun
    checks:
      - id: kept
        goal: The failed Job is unchanged
        guard: true
        unchanged: {objects: ["job/${{ cron }}-night"], not_recreated: true}
      - id: complete
        goal: Job `${{ cron }}-retry` has the settings from the CronJob, and has completed
        within: 8
        reveal: false
        object: job/${{ cron }}-retry
        all_of:
          - path: $.spec
            message: The Job does not have the same settings as the job template of the CronJob.
            contains:
              backoffLimit: 0
              template:
                spec:
                  restartPolicy: Never
                  terminationGracePeriodSeconds: 1
                  initContainers:
                    - name: download
                      commandLine: sh /scripts/download.sh
                      envFrom: &settings [{configMapRef: {name: "${{ cron }}-settings"}}]
                    - {name: validate, commandLine: sh /scripts/validate.sh, envFrom: *settings}
                  containers: [{name: load, commandLine: sh /scripts/load.sh, envFrom: *settings}]
                  volumes: [{configMap: {name: "${{ cron }}-scripts"}}]
          - path: $.spec.template.spec['initContainers','containers'][*].env
            present: false
            message: The Job has variables of its own. It must take its settings from the ConfigMap.
          - path: $.status.conditions[?@.type=='Complete' && @.status=='True']
            message: The Job has not completed. If it has failed, fix the cause, delete it and create it again.
