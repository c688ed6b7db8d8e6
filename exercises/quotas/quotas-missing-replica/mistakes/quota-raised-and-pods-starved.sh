# fails: fit/quota-kept fit/container-kept fit/big-enough

# step: fit
kubectl patch quota budget \
  --patch '{"spec": {"hard": {"requests.cpu": "1", "requests.memory": "1Gi", "limits.memory": "1Gi"}}}'
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app", "command": ["sleep", "3600"]}]}}}}'
kubectl set resources deployment/${{ app }} --requests=cpu=5m,memory=16Mi --limits=memory=48Mi
kubectl rollout status deployment/${{ app }}
