# The label is on the application's own namespace, and one rule gives both ports to both sources.
# fails: label/rest label/labelled policy/nothing-else

# step: label
kubectl label namespace ${{ ns }} may-use=${{ app }}

# step: policy
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ app }}-clients
spec:
  podSelector: {matchLabels: {app: ${{ app }}}}
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {may-use: ${{ app }}}}
        - podSelector: {matchLabels: {role: ${{ role }}}}
      ports: [{port: ${{ port }}}, {port: ${{ admin_port }}}]
END
