${% for version, replicas in [("v1", 0), ("v2", 2)] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout-${{ version }}
  annotations: {kubernetes.io/change-cause: release ${{ version }}}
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
${% if version == "v2" %}
          env:
            - {name: ERROR_RATE, value: "0.34"}
${% endif %}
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
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: checkout
spec:
  host: checkout
  subsets:
    - {name: v2, labels: {version: v2}}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: checkout
spec:
  hosts: [checkout]
  http:
    - route:
        - destination: {host: checkout, subset: v2}
          weight: 100
---
apiVersion: v1
kind: Pod
metadata:
  name: client
spec:
  containers:
    - {name: client, image: "curlimages/curl:8.16.0", command: [sleep, infinity]}
