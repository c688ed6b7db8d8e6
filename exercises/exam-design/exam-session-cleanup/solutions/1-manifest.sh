# step: create
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: batch/v1
kind: CronJob
metadata:
  name: ${{ cronjob }}
spec:
  schedule: "${{ minute }} */6 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: purge
              image: busybox:1.37
              command: [sh, -c, 'echo purged sessions older than $MAX_AGE']
              env:
                - name: MAX_AGE
                  valueFrom:
                    configMapKeyRef: {name: session-policy, key: max-age}
EOF

# step: limits
kubectl -n ${{ namespace }} patch cronjob ${{ cronjob }} --patch '
spec:
  successfulJobsHistoryLimit: ${{ kept }}
  failedJobsHistoryLimit: ${{ kept_failed }}
  jobTemplate:
    spec:
      activeDeadlineSeconds: ${{ deadline }}
      backoffLimit: 0'

# step: run
kubectl -n ${{ namespace }} create job ${{ job }} --from=cronjob/${{ cronjob }}
kubectl -n ${{ namespace }} wait --for=condition=Complete job/${{ job }} --timeout=60s
