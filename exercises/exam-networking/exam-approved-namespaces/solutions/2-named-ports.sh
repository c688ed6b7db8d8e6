# step: label
kubectl patch namespace ${{ ns }}-mobile --patch '{"metadata": {"labels": {"may-use": "${{ app }}"}}}'

# step: policy
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ app }}-clients
spec:
  podSelector:
    matchExpressions: [{key: app, operator: In, values: [${{ app }}]}]
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ${{ ns }}}}
          podSelector: {matchLabels: {role: ${{ role }}}}
      ports: [{port: admin}]
    - from:
        - namespaceSelector: {matchLabels: {may-use: ${{ app }}}}
          podSelector: {}
      ports: [{port: api}]
END
