# The Secret is in use, but the container's pull policy has been changed too.
# fails: registry/container-kept

# step: registry
kubectl create secret docker-registry ${{ app }}-pull --docker-server=images.${{ ns }}.test \
  --docker-username=${{ robot }} --docker-password=${{ robot_password }}
kubectl patch deployment ${{ app }} -p '{"spec": {"template": {"spec": {
  "imagePullSecrets": [{"name": "${{ app }}-pull"}], "containers": [{"name": "app", "imagePullPolicy": "Always"}]}}}}'
kubectl rollout status deployment ${{ app }} --timeout=90s
