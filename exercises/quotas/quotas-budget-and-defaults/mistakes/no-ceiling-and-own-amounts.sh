# fails: range/ceiling running/template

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
EOF

# step: running
kubectl set resources deployment/${{ app }} --requests=cpu=${{ cpu }}m,memory=${{ memory }}Mi --limits=memory=${{ limit }}Mi
kubectl rollout status deployment/${{ app }}
