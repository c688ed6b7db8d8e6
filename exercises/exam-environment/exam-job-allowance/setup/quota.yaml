apiVersion: v1
kind: ResourceQuota
metadata:
  name: batch
spec:
  hard:
    count/jobs.batch: "4"
    requests.cpu: ${{ cpu }}m
    limits.memory: ${{ memory }}Mi
