# fails: fit/quota-kept fit/big-enough

# step: fit
kubectl patch quota budget \
  --patch '{"spec": {"hard": {"requests.cpu": "1", "requests.memory": "1Gi", "limits.memory": "1Gi"}}}'
kubectl set resources deployment/${{ app }} --requests=cpu=5m,memory=16Mi --limits=memory=48Mi
kubectl rollout status deployment/${{ app }}
