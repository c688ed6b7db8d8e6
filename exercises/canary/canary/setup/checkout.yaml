${% for version, replicas in [("v1", 2), ("v2", 2)] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout-${{ version }}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: {app: checkout, version: ${{ version }}}
  template:
    metadata:
      labels: {app: checkout, version: ${{ version }}}
    spec:
      containers:
        - name: app
          image: lab.test/app:${{ version }}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
${% endfor %}
---
apiVersion: v1
kind: Service
metadata:
  name: checkout
spec:
  selector: {app: checkout}
  ports:
    - {name: http, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Pod
metadata:
  name: client
spec:
  containers:
    - {name: client, image: "curlimages/curl:8.16.0", command: [sleep, infinity]}
