# step: green
kubectl create -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: ${{ app }}-green}
spec:
  replicas: 2
  selector:
    matchLabels: {${{ key }}: green}
  template:
    metadata:
      labels: {app: ${{ app }}, ${{ key }}: green}
    spec:
      containers:
        - {name: web, image: "lab.test/app:${{ version }}", ports: [{name: web, containerPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: ${{ app }}-preview}
spec:
  selector: {${{ key }}: green}
  ports: [{port: ${{ preview_port }}, targetPort: web}]
EOF
kubectl rollout status deployment/${{ app }}-green

# step: switch
kubectl delete service ${{ app }}
kubectl expose deployment ${{ app }}-green --name=${{ app }} --port=80 --target-port=web
