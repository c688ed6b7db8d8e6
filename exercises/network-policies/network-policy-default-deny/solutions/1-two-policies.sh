# step: close
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
spec:
  podSelector: {}
  policyTypes: [Ingress]
END

# step: open
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-${{ client }}
spec:
  podSelector:
    matchLabels: {app: ${{ api }}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: ${{ client }}}
      ports:
        - {protocol: TCP, port: ${{ port }}}
END
