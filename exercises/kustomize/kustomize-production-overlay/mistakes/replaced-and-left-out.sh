# The base's settings are replaced, and DEBUG is only left out of the patch.
# fails: overlay/settings patch/debug apply/running

# step: overlay
mkdir -p kustomize-production/overlays/prod
cat > kustomize-production/overlays/prod/kustomization.yaml <<EOF
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ${{ namespace }}
resources:
  - ../../base
configMapGenerator:
  - name: settings
    behavior: replace
    literals:
      - LOG_FORMAT=json
      - REGION=${{ region }}
EOF

# step: patch
cat > kustomize-production/overlays/prod/container.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  template:
    spec:
      containers:
        - name: server
          resources:
            limits:
              memory: ${{ memory }}
          env:
            - name: SHUTDOWN
              value: graceful
EOF
cat >> kustomize-production/overlays/prod/kustomization.yaml <<EOF
patches:
  - path: container.yaml
EOF
