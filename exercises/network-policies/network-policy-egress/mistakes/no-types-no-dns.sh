# With no policyTypes it isolates ingress too. DNS is forgotten, and the block is the wrong one.
# A Service is changed too.
# fails: confine/policy confine/rest confine/dns confine/store confine/partner

# step: confine
kubectl create -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ${{ worker }}-egress}
spec:
  podSelector: {matchLabels: {app: ${{ worker }}}}
  egress:
    - to:
        - podSelector: {matchLabels: {app: ${{ store }}}}
        - ipBlock: {cidr: ${{ net }}.${{ closed }}}
      ports: [{port: ${{ port }}}]
END
kubectl label service ${{ store }} access=${{ worker }}
