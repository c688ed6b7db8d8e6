# step: confine
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ${{ worker }}-egress
spec:
  podSelector:
    matchLabels: {app: ${{ worker }}}
  policyTypes: [Egress]
  egress:
    - ports:
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}
    - to:
        - podSelector:
            matchLabels: {app: ${{ store }}}
    - to:
        - ipBlock:
            cidr: ${{ net }}.0/24
            except: [${{ net }}.${{ closed }}]
      ports:
        - {protocol: TCP, port: ${{ port }}}
END
