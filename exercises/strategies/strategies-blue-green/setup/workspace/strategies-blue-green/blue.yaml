apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-blue
  namespace: ${{ namespace }}
spec:
  replicas: 2
  selector:
    matchLabels:
      app: ${{ app }}
      ${{ key }}: blue
  template:
    metadata:
      labels:
        app: ${{ app }}
        ${{ key }}: blue
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          ports:
            - containerPort: 8080
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
