apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-stable
spec:
  replicas: 2
  selector:
    matchLabels: {app: ${{ app }}, tier: ${{ tier }}, track: stable}
  template:
    metadata:
      labels: {app: ${{ app }}, tier: ${{ tier }}, track: stable}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: REGION, value: ${{ region }}}
          ports:
            - containerPort: 8080
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}, tier: ${{ tier }}}
  ports:
    - {port: 80, targetPort: 8080}
