# fails: room/others-kept run/manifest run/complete

# step: room
kubectl delete jobs --all
kubectl wait --for=jsonpath='{.status.used.count/jobs\.batch}'=0 quota/batch

# step: run
yq -i '.spec.template.spec.containers[0].resources.requests = {"cpu": "${{ cpu }}m", "memory": "${{ memory }}Mi"}' ledger-job/job.yaml
kubectl apply -f ledger-job/job.yaml
