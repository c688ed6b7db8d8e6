# step: cause
kubectl get quota budget -o json |
  jq -r '.status | .used as $used | .hard | to_entries[] | select(.value == $used[.key]) | .key' > exhausted.txt

# step: fit
kubectl patch deployment ${{ app }} --patch '
spec:
  strategy: {type: Recreate, rollingUpdate: null}
  template:
    spec:
      containers:
        - name: app
          resources:
            requests: {cpu: ${{ total_cpu // 3 }}m, memory: ${{ total_memory // 3 }}Mi}
            limits: {memory: ${{ total_limit // 3 }}Mi}'
kubectl rollout status deployment/${{ app }}
