# step: limits
kubectl patch deployment ${{ app }} --patch '
spec:
  strategy:
    rollingUpdate: {maxSurge: ${{ surge }}, maxUnavailable: ${{ down }}}'

# step: release
kubectl set image deployment/${{ app }} ${{ container }}=lab.test/app:${{ tag }}
kubectl annotate deployment ${{ app }} kubernetes.io/change-cause="${{ cause }}" --overwrite
kubectl rollout status deployment/${{ app }}
