# step: worker
kubectl get deployment ${{ app }} -o yaml > sized.yaml
yq -i '.spec.template.spec.containers[0].resources = {"limits": {"memory": "${{ limit * 1024 }}Ki"},
  "requests": {"cpu": "${{ cpu / 1000 }}", "memory": "${{ memory }}Mi"}}' sized.yaml

# step: sidecar
yq -i '.spec.template.spec.initContainers[0].resources.limits = {"cpu": "${{ side_cpu }}m", "memory": "${{ side_memory }}Mi"}' \
  sized.yaml

# step: disk
yq -i 'del(.metadata.resourceVersion) | .spec.template.spec |=
  (.containers[0].resources.limits.ephemeral-storage = "${{ disk }}Mi" | .volumes[0].emptyDir.sizeLimit = "${{ volume }}Mi")' sized.yaml
kubectl replace -f sized.yaml
kubectl rollout status deployment/${{ app }}
