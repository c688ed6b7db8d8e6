# The label goes into the selectors, so the cluster refuses the Deployment.
# fails: label/labelled apply/running

# step: label
echo 'commonLabels: {owner: ${{ owner }}}' >> generated-login/kustomization.yaml

# step: apply
kubectl apply -k generated-login || true
