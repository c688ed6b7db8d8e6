# step: switch
kubectl patch deployment ${{ app }}-green --type=json \
  -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/ports/0/name", "value": "http"}]'
kubectl rollout status deployment/${{ app }}-green

# step: update
kubectl patch deployment ${{ writer }} -p '{"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}}'
kubectl rollout status deployment/${{ writer }}
