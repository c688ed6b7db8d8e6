apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ cron }}-settings
data:
  MAX_RECORDS: "500"
  MAX_REJECTED: "10"
  MAX_RETRIES: "3"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ cron }}-scripts
data:
  download.sh: |
    echo "level=WARN msg=\"the download was slow\" retries=1 limit=$MAX_RETRIES"
    echo "level=INFO msg=\"batch ${{ batch }} downloaded\""
  validate.sh: |
    echo "level=INFO msg=\"checking batch ${{ batch }}, with one WARN line for each rejected record\""
    set -- ${{ suppliers[1] }} ${{ suppliers[1] }} ${{ suppliers[0] }} ${{ suppliers[2] }} ${{ suppliers[3] }}
    rejected=0
    for n in $(seq ${{ size * 20 }}); do
      eval "supplier=\$$((n % 5 + 1))"
      case $((n % 20)) in
        2|5|12|13)
          rejected=$((rejected + 1))
          echo "level=WARN supplier=$supplier record=$n msg=\"rejected: a field is missing\"" ;;
        *) echo "level=INFO supplier=$supplier record=$n msg=accepted" ;;
      esac
    done
    if ! [ $rejected -le "$MAX_REJECTED" ]; then
      echo "level=ERROR msg=\"$rejected records were rejected, and at most $MAX_REJECTED may be\""
      exit 1
    fi
    echo "level=INFO msg=\"the batch has passed\""
  load.sh: |
    echo "level=INFO msg=\"batch ${{ batch }} loaded\""
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: ${{ cron }}
spec:
  schedule: "30 2 * * *"
  suspend: true
  failedJobsHistoryLimit: 10
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          initContainers:
            - name: download
              image: busybox:1.37
              command: [sh, /scripts/download.sh]
              envFrom:
                - configMapRef: {name: ${{ cron }}-settings}
              volumeMounts:
                - {name: scripts, mountPath: /scripts}
            - name: validate
              image: busybox:1.37
              command: [sh, /scripts/validate.sh]
              envFrom:
                - configMapRef: {name: ${{ cron }}-settings}
              volumeMounts:
                - {name: scripts, mountPath: /scripts}
          containers:
            - name: load
              image: busybox:1.37
              command: [sh, /scripts/load.sh]
              envFrom:
                - configMapRef: {name: ${{ cron }}-settings}
              volumeMounts:
                - {name: scripts, mountPath: /scripts}
          volumes:
            - name: scripts
              configMap: {name: ${{ cron }}-scripts}
