# The Pod starts, and no container has the Secret.
# fails: secret/only-render secret/page

# step: secret
kubectl patch deployment ${{ app }} --type=json --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/envFrom"}]'
kubectl rollout status deployment/${{ app }} --timeout=120s
