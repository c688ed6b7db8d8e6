# step: label
kubectl label namespace ${{ ns }}-mobile may-use=${{ app }}

# step: policy
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ app }}-clients
spec:
  podSelector:
    matchLabels: {app: ${{ app }}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {may-use: ${{ app }}}
      ports:
        - {protocol: TCP, port: ${{ port }}}
    - from:
        - podSelector:
            matchLabels: {role: ${{ role }}}
      ports:
        - {protocol: TCP, port: ${{ admin_port }}}
END
