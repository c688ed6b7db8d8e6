# step: overlay
mkdir -p tenant-overlay/customer
echo '{apiVersion: apps/v1, kind: Deployment, metadata: {name: toolbox}, $patch: delete}' \
  > tenant-overlay/customer/drop.yaml
cat > tenant-overlay/customer/kustomization.yaml <<EOF
resources: [../base]
namespace: ${{ namespace }}
namePrefix: ${{ tenant }}-
patches: [{path: drop.yaml}]
EOF

# step: api
(
  cd tenant-overlay/customer
  kustomize edit set replicas api=2
  kustomize edit add patch --kind Deployment --name api \
    --patch '[{"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "busybox:1.37"}]'
)

# step: client
(
  cd tenant-overlay/customer
  kustomize edit add patch --kind Deployment --name client --patch '[{"op": "replace",
    "path": "/spec/template/spec/containers/0/env/1/value",
    "value": "http://${{ tenant }}-api.${{ namespace }}:${{ port }}/status"}]'
)

# step: apply
kustomize build tenant-overlay/customer | kubectl apply -f -
kubectl rollout status deployment/${{ tenant }}-client
