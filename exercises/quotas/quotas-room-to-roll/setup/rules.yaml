apiVersion: v1
kind: LimitRange
metadata:
  name: sizes
spec:
  limits:
    - type: Container
      min: {cpu: 10m, memory: 16Mi}
      max: {cpu: 250m, memory: 128Mi}
      maxLimitRequestRatio: {cpu: "${{ cpu_ratio }}", memory: "${{ memory_ratio }}"}
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: budget
spec:
  hard:
    pods: "6"
    requests.cpu: ${{ total_cpu }}m
    requests.memory: ${{ total_memory }}Mi
