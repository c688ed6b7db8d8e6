apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: digest
  namespace: ${{ namespace }}
spec:
  schedule: "CRON_TZ=${{ zone }} ${{ minute }} ${{ hour }} * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: digest
              image: busybox:1.37
              command: [echo, digest sent]
