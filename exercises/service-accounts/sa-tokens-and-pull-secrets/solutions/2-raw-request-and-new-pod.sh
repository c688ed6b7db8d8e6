# step: projected
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec |= (
  .automountServiceAccountToken = false
  | .containers[0].volumeMounts = [{name: "identity", mountPath: "/var/run/${{ audience }}/"}]
  | .volumes = [{name: "identity", projected: {sources: [
      {configMap: {name: "kube-root-ca.crt"}},
      {serviceAccountToken: {path: "token", audience: "${{ audience }}", expirationSeconds: ${{ lifetime * 60 }}}}]}}])' |
  kubectl replace -f -
kubectl rollout status deployment/${{ app }}

# step: saved
echo '{"apiVersion": "authentication.k8s.io/v1", "kind": "TokenRequest", "spec": {"expirationSeconds": ${{ valid * 60 }}}}' |
  kubectl create --raw /api/v1/namespaces/${{ namespace }}/serviceaccounts/${{ robot }}/token -f - |
  jq -r .status.token > ${{ robot }}.token

# step: pull
kubectl patch serviceaccount ${{ account }} --patch 'imagePullSecrets: [{name: ${{ pull }}}, {name: registry-main}]'
kubectl delete pods -l app=${{ app }}
kubectl rollout status deployment/${{ app }}
