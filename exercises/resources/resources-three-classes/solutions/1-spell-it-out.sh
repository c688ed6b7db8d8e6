# step: burstable
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pod }}
spec:
  containers:
    - name: web
      image: nginx:1.27
      resources:
        requests: {cpu: ${{ cpu }}m, memory: ${{ memory }}Mi}
        limits: {cpu: ${{ cpu_limit }}m, memory: ${{ memory_limit }}Mi}
EOF

# step: guaranteed
kubectl patch deployment ${{ steady }} --patch '
spec:
  template:
    spec:
      initContainers:
        - name: prepare
          resources:
            requests: {cpu: ${{ steady_cpu }}m, memory: ${{ steady_memory }}Mi}
            limits: {cpu: ${{ steady_cpu }}m, memory: ${{ steady_memory }}Mi}
      containers:
        - name: app
          resources:
            requests: {cpu: ${{ steady_cpu }}m, memory: ${{ steady_memory }}Mi}'
kubectl rollout status deployment/${{ steady }}

# step: best-effort
kubectl patch deployment ${{ spare }} --type=json \
  --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/resources"}]'
kubectl rollout status deployment/${{ spare }}
