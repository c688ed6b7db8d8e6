# step: create
kubectl create cronjob ${{ cronjob }} --image=busybox:1.37 --restart=Never --schedule='${{ minute }} 0,6,12,18 * * 0-6' \
  -- /bin/sh -c 'echo "purged sessions older than ${MAX_AGE}"'
kubectl set env cronjob/${{ cronjob }} --from=configmap/session-policy --keys=max-age

# step: limits
kubectl get cronjob ${{ cronjob }} -o json | jq '.spec += {successfulJobsHistoryLimit: ${{ kept }}, failedJobsHistoryLimit: ${{ kept_failed }}}
  | .spec.jobTemplate.spec += {activeDeadlineSeconds: ${{ deadline }}, backoffLimit: 0}' | kubectl replace -f -

# step: run
kubectl create job ${{ job }} --from=cronjob/${{ cronjob }}
kubectl wait --for=condition=Complete job/${{ job }} --timeout=60s
