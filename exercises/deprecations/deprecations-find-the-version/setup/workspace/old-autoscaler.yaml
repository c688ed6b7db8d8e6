apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1beta2
    kind: Deployment
    name: ${{ app }}
  minReplicas: 1
  maxReplicas: ${{ most }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        targetAverageUtilization: ${{ cpu }}
    - type: Resource
      resource:
        name: memory
        targetAverageValue: ${{ memory }}
