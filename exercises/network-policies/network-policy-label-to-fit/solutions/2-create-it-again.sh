# step: fit
kubectl get deployment ${{ app }} -o json |
  jq '(.spec.selector.matchLabels, .spec.template.metadata.labels) +=
    {tier: "${{ tier }}", zone: "${{ zones[1] }}", "data-access": "${{ access }}"}' |
  kubectl replace --force -f -
kubectl rollout status deployment/${{ app }}
