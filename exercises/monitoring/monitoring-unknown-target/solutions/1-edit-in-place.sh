# step: first
kubectl set resources deployment ${{ apps[0] }} -c ${{ helper }} --requests=cpu=5m
kubectl wait hpa/${{ apps[0] }} --for=condition=ScalingActive --timeout=180s

# step: second
kubectl patch hpa ${{ apps[1] }} --patch '{"spec": {"scaleTargetRef": {"kind": "Deployment", "name": "${{ apps[1] }}"}}}'
kubectl wait hpa/${{ apps[1] }} --for=condition=ScalingActive --timeout=180s

# step: third
kubectl patch hpa ${{ apps[2] }} --patch '
spec:
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: ${{ target }}}'
