# Without policyTypes, only incoming connections are denied. A fifth policy opens the namespace to its own Pods.
# fails: deny/rest deny/closed

# step: deny
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
END
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: same-namespace
spec:
  podSelector: {}
  ingress: [{from: [{podSelector: {}}]}]
END
