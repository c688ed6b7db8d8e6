# The rules have the Services' port, and the two selectors for DNS are separate items.
# fails: dns/only-dns web/incoming web/outgoing api/incoming

# step: dns
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
        - podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [{port: 53}, {protocol: UDP, port: 53}]
END

# step: web
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-${{ web }}
spec:
  podSelector: {matchLabels: {app: ${{ web }}}}
  ingress:
    - from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-nginx}}}]
      ports: [{port: 80}]
  egress:
    - to: [{podSelector: {matchLabels: {app: ${{ api }}}}}]
      ports: [{port: 80}]
END

# step: api
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-${{ api }}
spec:
  podSelector: {matchLabels: {app: ${{ api }}}}
  ingress:
    - from: [{podSelector: {matchLabels: {app: ${{ web }}}}}]
      ports: [{port: 80}]
END
