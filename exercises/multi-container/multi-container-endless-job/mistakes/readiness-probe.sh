# A readiness probe does not delay any container.
# fails: order/first-try

# step: order
yq -i '.spec.template.spec.initContainers[0].readinessProbe = {"tcpSocket": {"port": ${{ port }}}, "periodSeconds": 1}' multi-container-endless-job/job.yaml
kubectl replace --force -f multi-container-endless-job/job.yaml
kubectl wait --for=condition=Complete job/${{ job }} --timeout=120s
