# step: narrow
kubectl label namespace ${{ namespace }}-monitoring watches=${{ namespace }}
kubectl apply -f - <<'END'
${% for name, home, app, port_name in [
  (store, "kubernetes.io/metadata.name: " ~ namespace, client, "data"),
  (store ~ "-metrics", "watches: " ~ namespace, collector, "metrics"),
] %}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ${{ name }}}
spec:
  podSelector: {matchLabels: {app: ${{ store }}}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {${{ home }}}}
          podSelector: {matchLabels: {app: ${{ app }}}}
      ports: [{port: ${{ port_name }}}]
${% endfor %}
END
