# step: rescue
kubectl patch deployment legacy --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          startupProbe:
            httpGet: {path: /healthz, port: 8080}
            periodSeconds: 2
            failureThreshold: 30'

# step: calculate
# 0 + 34 × 10 = 340 and 0 + 35 × 10 = 350
sed -i 's/failureThreshold: 3 /failureThreshold: 35 /' startup-300.yaml
