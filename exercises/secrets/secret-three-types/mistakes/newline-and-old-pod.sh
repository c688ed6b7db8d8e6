# A pod that already exists inherits nothing from its account.
# fails: generic/values registry/used

# step: generic
echo '${{ password }}' | kubectl create secret generic ${{ app }}-db --from-literal=username=${{ user }} --from-file=password=/dev/stdin

# step: registry
kubectl create secret docker-registry ${{ app }}-pull --docker-server=images.${{ ns }}.test \
  --docker-username=${{ robot }} --docker-password=${{ robot_password }}
kubectl patch serviceaccount default --patch '{"imagePullSecrets": [{"name": "${{ app }}-pull"}]}'
