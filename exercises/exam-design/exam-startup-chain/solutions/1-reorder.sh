# step: service
kubectl -n ${{ namespace }} expose deployment template-store --name=templates --port=80 --target-port=8090

# step: start
# The list is render, fetch, shipper. Reverse it, make shipper a sidecar, and give render the volume of fetch.
kubectl -n ${{ namespace }} get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion)
  | .spec.template.spec.initContainers |= (reverse
    | .[0].restartPolicy = "Always"
    | .[2].volumeMounts[0].name = "downloads")' | kubectl replace -f -

# step: secret
kubectl -n ${{ namespace }} patch deployment ${{ app }} --type=json --patch '[{"op": "move",
  "from": "/spec/template/spec/containers/0/envFrom", "path": "/spec/template/spec/initContainers/2/envFrom"}]'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=120s
