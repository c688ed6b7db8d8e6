# step: password
kubectl delete secret ${{ client }}-login
kubectl create secret generic ${{ client }}-login --from-literal=password=${{ password }}
kubectl delete pod -l app=${{ client }}
kubectl rollout status deployment/${{ client }}

# step: key
kubectl patch deployment ${{ signer }} --patch '{"spec": {"template": {"spec": {"securityContext": {"fsGroup": 2000},
  "volumes": [{"name": "keys", "secret": {"items": [{"key": "key", "path": "key", "mode": 256}]}}]}}}}'
kubectl rollout status deployment/${{ signer }}
