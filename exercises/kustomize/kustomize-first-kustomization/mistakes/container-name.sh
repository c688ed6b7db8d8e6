# The image is looked for under the container's name, and the namespace is left to kubectl.
# fails: names/named settings/image apply/answers

# step: names
cat > kustomize-first/kustomization.yaml <<EOF
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
namePrefix: ${{ prefix }}
EOF

# step: settings
cat >> kustomize-first/kustomization.yaml <<EOF
images: [{name: server, newTag: ${{ tag }}}]
replicas: [{name: ${{ app }}, count: ${{ replicas }}}]
EOF
