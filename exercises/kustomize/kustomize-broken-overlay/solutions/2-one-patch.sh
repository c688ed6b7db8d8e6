# step: build
cat > kustomize-staging/overlays/staging/kustomization.yaml <<EOF
namePrefix: staging-
namespace: ${{ namespace }}
resources: [../../base/]
patches:
  - path: logging.yaml
    target: {kind: Deployment, name: ${{ app }}}
EOF

# step: aim
yq -i '.spec.replicas = 2 | .spec.template.spec.containers[0].image = "lab.test/app:${{ tag }}"' \
  kustomize-staging/overlays/staging/logging.yaml
rm kustomize-staging/overlays/staging/scale.yaml

# step: apply
kustomize build kustomize-staging/overlays/staging | kubectl apply -f -
