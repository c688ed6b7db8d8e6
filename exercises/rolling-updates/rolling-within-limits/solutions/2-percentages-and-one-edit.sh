# step: limits
kubectl patch deployment ${{ app }} --type=merge --patch '
spec:
  strategy:
    rollingUpdate: {maxSurge: "${{ surge * 25 }}%", maxUnavailable: "${{ down * 40 }}%"}'

# step: release
kubectl patch deployment ${{ app }} --type=json --patch '
- {op: replace, path: /metadata/annotations/kubernetes.io~1change-cause, value: "${{ cause }}"}
- {op: replace, path: /spec/template/spec/containers/0/name, value: main}
- {op: replace, path: /spec/template/spec/containers/0/image, value: "lab.test/app:${{ tag }}"}'
kubectl rollout status deployment/${{ app }}
