# fails: password/store-kept password/client-kept password/source key/same-user

# step: password
kubectl patch deployment store --type=json --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/args"}]'
kubectl set env deployment/${{ client }} STORE_PASSWORD=${{ password }}
kubectl rollout status deployment/store

# step: key
kubectl patch deployment ${{ signer }} --patch '{"spec": {"template": {"spec": {"securityContext": {"runAsUser": 0},
  "volumes": [{"name": "keys", "secret": {"defaultMode": 256}}]}}}}'
kubectl rollout status deployment/${{ signer }}
