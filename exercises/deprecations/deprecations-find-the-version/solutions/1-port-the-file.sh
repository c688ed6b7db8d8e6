# step: ask
kubectl api-resources | awk '$NF == "${{ kind }}" {print $(NF-2)}' > ~/served-kind.txt
kubectl api-versions | grep ^autoscaling/ > ~/served-autoscaling.txt

# step: write
kubectl apply -f - <<EOF
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ${{ app }}}
  minReplicas: 1
  maxReplicas: ${{ most }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: ${{ cpu }}}
    - type: Resource
      resource:
        name: memory
        target: {type: AverageValue, averageValue: ${{ memory }}}
  behavior:
    scaleDown: {stabilizationWindowSeconds: ${{ window }}}
EOF
