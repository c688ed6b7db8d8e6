# step: fit
kubectl describe networkpolicies
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    metadata:
      labels:
        tier: ${{ tier }}
        zone: ${{ zones[0] }}
        data-access: ${{ access }}'
kubectl rollout status deployment/${{ app }}
