# The manifest is edited, and the Service is left out.
# fails: names/untouched names/builds

# step: names
cat > kustomize-first/kustomization.yaml <<EOF
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
namespace: ${{ namespace }}
namePrefix: ${{ prefix }}
EOF

# step: settings
sed -i 's/app:v1/app:${{ tag }}/; s/replicas: 1/replicas: ${{ replicas }}/' kustomize-first/deployment.yaml
