# step: deny
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
  policyTypes: [Egress, Ingress]
  ingress: []
  egress: []
END

# step: dns
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-dns
spec:
  podSelector: {}
  egress:
    - to:
        - namespaceSelector:
            matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [kube-system]}]
          podSelector: {matchLabels: {k8s-app: kube-dns}}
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
    - from:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-nginx}}
          podSelector: {}
      ports: [{port: http}]
  egress:
    - to: [{podSelector: {matchLabels: {app: ${{ api }}}}}]
      ports: [{port: http}]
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
      ports: [{port: http}]
END
