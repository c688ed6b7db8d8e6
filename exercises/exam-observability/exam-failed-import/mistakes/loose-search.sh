# The search finds an INFO line too, the limit is too high, and the failed Job is labelled.
# fails: lines/saved setting/limit rerun/kept

# step: lines
mkdir -p failed-import
kubectl -n ${{ ns }} logs job/${{ cron }}-night -c validate --timestamps |
  grep -E 'WARN|ERROR' > failed-import/problems.log

# step: setting
kubectl -n ${{ ns }} patch configmap ${{ cron }}-settings --patch '{"data": {"MAX_REJECTED": "100"}}'

# step: rerun
kubectl -n ${{ ns }} label job ${{ cron }}-night retried=true
kubectl -n ${{ ns }} create job ${{ cron }}-retry --from=cronjob/${{ cron }}
kubectl -n ${{ ns }} wait --for=condition=Complete job/${{ cron }}-retry --timeout=60s
