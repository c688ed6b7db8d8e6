replicaCount: 3
logLevel: warning
service:
  port: ${{ port }}
