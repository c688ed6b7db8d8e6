# step: deny
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
END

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
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
          podSelector:
            matchLabels: {k8s-app: kube-dns}
      ports:
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}
END

# step: web
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-${{ web }}
spec:
  podSelector:
    matchLabels: {app: ${{ web }}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: ingress-nginx}
      ports: [{port: ${{ web_port }}}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app: ${{ api }}}
      ports: [{port: ${{ api_port }}}]
END

# step: api
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-${{ api }}
spec:
  podSelector:
    matchLabels: {app: ${{ api }}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: ${{ web }}}
      ports: [{port: ${{ api_port }}}]
END
kubectl -n ${{ ns }} exec deploy/${{ web }} -- curl -sS -m 2 --retry 5 --retry-all-errors ${{ api }}
