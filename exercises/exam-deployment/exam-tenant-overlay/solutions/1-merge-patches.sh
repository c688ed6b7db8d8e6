# step: overlay
mkdir -p /home/learner/tenant-overlay/customer
cat > /home/learner/tenant-overlay/customer/kustomization.yaml <<'EOF'
resources:
  - ../base
namespace: ${{ namespace }}
namePrefix: ${{ tenant }}-
patches:
  - patch: |
      $patch: delete
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: toolbox
EOF

# step: api
cat >> /home/learner/tenant-overlay/customer/kustomization.yaml <<'EOF'
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
      spec:
        replicas: 2
        template:
          spec:
            containers:
              - name: server
                image: busybox:1.37
EOF

# step: client
cat >> /home/learner/tenant-overlay/customer/kustomization.yaml <<'EOF'
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: client
      spec:
        template:
          spec:
            containers:
              - name: poller
                env:
                  - name: API_URL
                    value: http://${{ tenant }}-api:${{ port }}/status
EOF

# step: apply
kubectl apply -k /home/learner/tenant-overlay/customer
kubectl rollout status deployment/${{ tenant }}-client -n ${{ namespace }}
