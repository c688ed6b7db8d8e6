# step: lines
kubectl -n ${{ ns }} describe pods
mkdir -p ~/failed-import
kubectl -n ${{ ns }} logs job/${{ cron }}-night -c validate --timestamps |
  grep -E 'level=(WARN|ERROR)' > ~/failed-import/problems.log

# step: supplier
grep -o 'supplier=[^ ]*' ~/failed-import/problems.log | sort | uniq -c
echo ${{ suppliers[0] }} > ~/failed-import/supplier.txt

# step: setting
tail -1 ~/failed-import/problems.log
kubectl -n ${{ ns }} patch configmap ${{ cron }}-settings --patch '{"data": {"MAX_REJECTED": "${{ rejected }}"}}'

# step: rerun
kubectl -n ${{ ns }} create job ${{ cron }}-retry --from=cronjob/${{ cron }}
kubectl -n ${{ ns }} wait --for=condition=Complete job/${{ cron }}-retry --timeout=60s
