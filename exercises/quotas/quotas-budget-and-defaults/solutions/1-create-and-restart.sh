# step: quota
kubectl create quota ${{ quota }} \
  --hard=pods=${{ pods }},requests.cpu=${{ total_cpu }}m,limits.memory=${{ total_memory }}Mi,services.nodeports=0

# step: range
kubectl apply -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata:
  name: ${{ range }}
spec:
  limits:
    - type: Container
      defaultRequest: {cpu: ${{ cpu }}m, memory: ${{ memory }}Mi}
      default: {memory: ${{ limit }}Mi}
      max: {memory: ${{ most }}Mi}
EOF

# step: running
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
