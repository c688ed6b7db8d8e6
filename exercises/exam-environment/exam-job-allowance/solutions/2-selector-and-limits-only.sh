# step: room
kubectl delete jobs --field-selector=status.successful=1
kubectl wait --for=jsonpath='{.status.used.count/jobs\.batch}'=2 quota/batch

# step: run
yq -i '.spec.template.spec.containers[0].resources.limits = {"cpu": "${{ cpu }}m", "memory": "${{ memory }}Mi"}' ledger-job/job.yaml
kubectl create -f ledger-job/job.yaml
kubectl wait --for=condition=Complete job/${{ job }} --timeout=60s
