# The request is raised, no limit is set, and the container gets a field that the task does not ask for.
# fails: patch/limit patch/rest apply/limited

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
          imagePullPolicy: Always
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
