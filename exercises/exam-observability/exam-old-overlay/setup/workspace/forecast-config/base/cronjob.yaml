apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: refresh
spec:
  schedule: "0 12 * * 1"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: refresh
              image: busybox:1.37
              command: [echo, refreshed]
