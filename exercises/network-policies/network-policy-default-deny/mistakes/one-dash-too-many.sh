# Two rules: the client on every port, and everyone on the one port. A Service is changed too.
# fails: close/rest open/rest open/other-port open/other-pods open/other-namespaces

# step: open
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: allow-${{ client }}}
spec:
  podSelector: {matchLabels: {app: ${{ api }}}}
  ingress:
    - from:
        - podSelector: {matchLabels: {app: ${{ client }}}}
    - ports: [{port: ${{ port }}}]
END
kubectl label service ${{ client }} access=${{ api }}
