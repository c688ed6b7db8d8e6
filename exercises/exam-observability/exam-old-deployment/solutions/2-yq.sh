# step: version
yq -i '.apiVersion = "apps/v1" | del(.spec.rollbackTo) | .spec.selector.matchLabels = .spec.template.metadata.labels' mail-manifest/deployment.yaml
kubectl apply -f mail-manifest/deployment.yaml

# step: fields
yq -i '.spec.template.spec |= (.serviceAccountName = .serviceAccount | del(.serviceAccount)
  | .nodeSelector = {"kubernetes.io/os": "linux"})' mail-manifest/deployment.yaml

# step: apply
kubectl replace -f mail-manifest/deployment.yaml
kubectl rollout status deployment/${{ app }} --timeout=60s
