# The request is raised, and no limit is set.
# fails: patch/limit apply/limited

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
            requests:
              memory: ${{ memory }}
          env:
            - name: DEBUG
              $patch: delete
EOF
cat >> kustomize-production/overlays/prod/kustomization.yaml <<EOF
patches:
  - path: container.yaml
EOF
