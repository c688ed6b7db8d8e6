# fails: sidecar/still-a-sidecar sidecar/amounts

# step: sidecar
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec |=
  (.containers += [.initContainers[0] | del(.restartPolicy)] | del(.initContainers))' | kubectl replace -f -
kubectl set resources deployment/${{ app }} -c shipper --limits=cpu=${{ side_cpu }}m,memory=${{ side_memory }}M
