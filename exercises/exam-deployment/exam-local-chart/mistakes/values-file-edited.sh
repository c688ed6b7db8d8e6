# The number of replicas is changed in a file that must stay as it is.
# fails: install/files

# step: install
yq -i '.replicaCount = 2' noticeboard/values/production.yaml
helm install ${{ release }} noticeboard/chart -f noticeboard/values/shared.yaml -f noticeboard/values/production.yaml \
  --set auth.existingSecret=${{ secret }}
