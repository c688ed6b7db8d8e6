# step: fallback
kubectl get deployment ledger -o yaml | sed '/resourceVersion/d; s/Policy: File/Policy: FallbackToLogsOnError/' | kubectl replace -f -

# step: path
kubectl get pod migrate -o yaml | sed 's|/dev/termination-log|${{ summary_file }}|; s/Policy: File/Policy: FallbackToLogsOnError/' > again.yml
kubectl delete pod migrate
kubectl create -f again.yml
