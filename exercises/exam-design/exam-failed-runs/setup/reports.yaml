${% for name in names | sort %}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: ${{ name }}
spec:
  schedule: "30 2 ${{ loop.index + 1 }} * *"
  failedJobsHistoryLimit: 3
  jobTemplate:
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: ${{ 3 if name == slow else 1800 }}
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: report
              image: busybox:1.37
              command: [sh, /scripts/${{ name }}.sh]
              volumeMounts:
                - {name: scripts, mountPath: /scripts}
          volumes:
            - name: scripts
              configMap: {name: report-scripts}
${% endfor %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: report-scripts
data:
  ${{ slow }}.sh: |
    echo "reading records"
    sleep 60
    echo "report written"
  ${{ broken }}.sh: |
    echo "reading records on $(hostname)"
    echo "record ${{ record }} has no date" >&2
    echo "report not written"
    exit 4
  ${{ good }}.sh: |
    echo "reading records on $(hostname)"
    echo "report written"
