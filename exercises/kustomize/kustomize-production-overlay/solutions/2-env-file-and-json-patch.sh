# step: overlay
mkdir -p kustomize-production/overlays/prod
printf '%s\n' REGION=${{ region }} LOG_FORMAT=json CATALOG=${{ catalog }} > kustomize-production/overlays/prod/prod.env
cat > kustomize-production/overlays/prod/kustomization.yml <<EOF
resources: [../../base]
namespace: ${{ namespace }}
configMapGenerator: [{name: settings, behavior: replace, envs: [prod.env]}]
EOF

# step: patch
cat >> kustomize-production/overlays/prod/kustomization.yml <<EOF
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: remove, path: /spec/template/spec/containers/0/env/0}
      - {op: add, path: /spec/template/spec/containers/0/resources/limits, value: {memory: ${{ memory }}}}
EOF

# step: apply
kubectl kustomize kustomize-production/overlays/prod | kubectl apply -f -
