# The learner's own shell replaces the variable, and the schedule runs only at 06:00.
# fails: create/schedule create/container run/complete

# step: create
kubectl create cronjob ${{ cronjob }} --image=busybox:1.37 --restart=Never --schedule='${{ minute }} 6 * * *' \
  -- sh -c "echo purged sessions older than $MAX_AGE"
kubectl set env cronjob/${{ cronjob }} --from=configmap/session-policy --keys=max-age
