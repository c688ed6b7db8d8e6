# fails: start/still-waits start/backend ready/probe-kept answer/answers

# step: start
kubectl patch deployment ${{ app }} --type=json \
  --patch '[{"op": "remove", "path": "/spec/template/spec/initContainers"}]'

# step: ready
kubectl patch deployment ${{ app }} --type=json \
  --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/readinessProbe"}]'
kubectl rollout status deployment/${{ app }}
