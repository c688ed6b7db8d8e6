# The namespace is selected by its name, the second rule has the wrong port, and egress is restricted.
# fails: policy/rest policy/namespaces policy/role

# step: policy
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ app }}-clients
spec:
  podSelector: {matchLabels: {app: ${{ app }}}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ${{ ns }}-mobile}}}]
      ports: [{port: ${{ port }}}]
    - from: [{podSelector: {matchLabels: {role: ${{ role }}}}}]
      ports: [{port: ${{ port }}}]
END
