# step: slow
mkdir -p report-runs
kubectl get jobs -o json |
  jq -r '.items[] | select(any(.status.conditions[]; .reason == "DeadlineExceeded")) | .metadata.ownerReferences[0].name' \
  > report-runs/timed-out.txt
kubectl patch cronjob "$(cat report-runs/timed-out.txt)" --type=json \
  --patch '[{"op": "replace", "path": "/spec/jobTemplate/spec/activeDeadlineSeconds", "value": ${{ limit }}}]'

# step: broken
kubectl logs -l job-name=${{ broken }}-last --tail=-1 > report-runs/error.log
kubectl get cronjob ${{ broken }} -o yaml | sed 's/suspend: false/suspend: true/' | kubectl replace -f -
