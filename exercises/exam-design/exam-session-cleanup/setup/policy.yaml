apiVersion: v1
kind: ConfigMap
metadata:
  name: session-policy
data:
  max-age: ${{ hours }}h
  max-sessions: "500"
