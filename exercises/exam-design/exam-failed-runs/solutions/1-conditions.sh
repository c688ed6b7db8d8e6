# step: slow
kubectl -n ${{ namespace }} get jobs -o custom-columns='NAME:.metadata.name,REASON:.status.conditions[*].reason'
mkdir -p ~/report-runs
echo ${{ slow }} > ~/report-runs/timed-out.txt
kubectl -n ${{ namespace }} patch cronjob ${{ slow }} \
  --patch '{"spec": {"jobTemplate": {"spec": {"activeDeadlineSeconds": ${{ limit }}}}}}'

# step: broken
kubectl -n ${{ namespace }} logs job/${{ broken }}-last > ~/report-runs/error.log
kubectl -n ${{ namespace }} patch cronjob ${{ broken }} --patch '{"spec": {"suspend": true}}'
