# DNS has only UDP, the port is the Service's, and the block has neither an exception nor a port.
# fails: confine/dns confine/store confine/exception confine/nothing-else

# step: confine
kubectl create -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ${{ worker }}-egress}
spec:
  podSelector: {matchLabels: {app: ${{ worker }}}}
  policyTypes: [Egress]
  egress:
    - ports: [{protocol: UDP, port: 53}]
    - to: [{podSelector: {matchLabels: {app: ${{ store }}}}}]
      ports: [{port: 80}]
    - to: [{ipBlock: {cidr: ${{ net }}.0/24}}]
END
