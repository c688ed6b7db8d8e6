# step: canary
kubectl create configmap canary-settings --from-literal=REGION=${{ region }}
kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ${{ app }}-canary}
spec:
  replicas: ${{ canaries }}
  selector:
    matchLabels: {track: canary}
  template:
    metadata:
      labels: {track: canary}
    spec:
      containers:
        - {name: canary, image: "lab.test/app:v2", envFrom: [{configMapRef: {name: canary-settings}}]}
EOF

# step: share
kubectl patch deployment ${{ app }}-canary -p '{"spec": {"template": {"metadata": {"labels": {"app": "${{ app }}", "tier": "${{ tier }}"}}}}}'
kubectl patch deployment ${{ app }}-stable -p '{"spec": {"replicas": ${{ total - canaries }}}}'
kubectl rollout status deployment/${{ app }}-canary
kubectl rollout status deployment/${{ app }}-stable
