# step: secret
(cd generated-login && kustomize edit add secret ${{ app }}-login --from-env-file=login.env)

# step: label
cat >> generated-login/kustomization.yaml <<EOF
labels: [{pairs: {owner: ${{ owner }}}}]
patches:
  - target: {kind: Deployment}
    patch: '[{"op": "add", "path": "/spec/template/metadata/labels/owner", "value": "${{ owner }}"}]'
EOF

# step: apply
kustomize build generated-login | kubectl apply -f -
kubectl rollout status deployment/${{ app }}
