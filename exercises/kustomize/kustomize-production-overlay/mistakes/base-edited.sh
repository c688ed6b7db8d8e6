# The base is edited, and the namespace is left to kubectl.
# fails: overlay/base-kept overlay/builds

# step: overlay
mkdir -p kustomize-production/overlays/prod
cat > kustomize-production/overlays/prod/kustomization.yaml <<EOF
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - LOG_FORMAT=json
      - REGION=${{ region }}
EOF

# step: patch
yq -i '.spec.template.spec.containers[0] |= (del(.env[0]) | .resources.limits.memory = "${{ memory }}")' \
  kustomize-production/base/deployment.yaml
