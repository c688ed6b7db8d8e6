# step: names
cat > kustomize-first/kustomization.yaml <<EOF
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
namespace: ${{ namespace }}
namePrefix: ${{ prefix }}
EOF

# step: settings
cat >> kustomize-first/kustomization.yaml <<EOF
images:
  - name: lab.test/app
    newTag: ${{ tag }}
replicas:
  - name: ${{ app }}
    count: ${{ replicas }}
EOF
kubectl kustomize kustomize-first

# step: apply
kubectl apply -k kustomize-first
kubectl rollout status deployment/${{ name }} -n ${{ namespace }}
