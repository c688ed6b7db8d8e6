# There are no timestamps, all records are counted, and another limit is raised.
# fails: lines/times supplier/most setting/rest setting/limit rerun/complete

# step: lines
mkdir -p failed-import
kubectl -n ${{ ns }} logs job/${{ cron }}-night -c validate | grep -E 'level=(WARN|ERROR)' > failed-import/problems.log

# step: supplier
echo ${{ suppliers[1] }} > failed-import/supplier.txt

# step: setting
kubectl -n ${{ ns }} patch configmap ${{ cron }}-settings --patch '{"data": {"MAX_RETRIES": "${{ rejected }}"}}'

# step: rerun
kubectl -n ${{ ns }} create job ${{ cron }}-retry --from=cronjob/${{ cron }}
