# step: confine
kubectl create -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ${{ worker }}-egress}
spec:
  podSelector:
    matchExpressions: [{key: app, operator: In, values: [${{ worker }}]}]
  ingress: [{}]
  egress:
    - to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
          podSelector: {matchLabels: {k8s-app: kube-dns}}
      ports: [{protocol: UDP, port: 53}, {port: 53}]
    - to:
        - podSelector: {matchLabels: {app: ${{ store }}}}
        - ipBlock: {cidr: ${{ net }}.0/24, except: [${{ net }}.${{ closed }}]}
      ports: [{port: ${{ port }}}]
END
