# step: close
kubectl create -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: default-deny}
spec:
  podSelector: {matchLabels: {}}
  policyTypes: [Ingress, Egress]
  ingress: []
  egress: [{}]
END

# step: open
kubectl create -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: allow-${{ client }}}
spec:
  podSelector:
    matchExpressions: [{key: app, operator: In, values: [${{ api }}]}]
  ingress:
    - ports: [{port: http}]
      from:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ${{ namespace }}}}
          podSelector: {matchLabels: {app: ${{ client }}}}
END
