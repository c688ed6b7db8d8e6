# The whole file becomes one key, and the label is typed into the Pod template.
# fails: secret/files secret/generated

# step: secret
echo 'secretGenerator: [{name: ${{ app }}-login, files: [login.env]}]' >> generated-login/kustomization.yaml

# step: label
yq -i '.spec.template.metadata.labels.owner = "${{ owner }}"' generated-login/deployment.yaml
echo 'labels: [{pairs: {owner: ${{ owner }}}}]' >> generated-login/kustomization.yaml
