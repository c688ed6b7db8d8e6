apiVersion: v1
kind: ResourceQuota
metadata:
  name: budget
spec:
  hard:
    pods: "5"
    requests.cpu: ${{ total_cpu }}m
    requests.memory: ${{ total_memory }}Mi
    limits.memory: ${{ total_limit }}Mi
