${% for app in ("checkout", "search") %}
${% for version, replicas in [("v1", 2), ("v2", 1)] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-${{ version }}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: {app: ${{ app }}, version: ${{ version }}}
  template:
    metadata:
      labels: {app: ${{ app }}, version: ${{ version }}}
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
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {name: http, port: 80, targetPort: 8080}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: ${{ app }}
spec:
  host: ${{ app }}
  subsets:
    - {name: v1, labels: {version: v1}}
    - {name: v2, labels: ${{ wrong_labels if app == "checkout" else "{version: v2}" }}}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: ${{ app }}
spec:
  hosts: [${{ app }}]
  http:
    - route:
        - destination: {host: ${{ app }}, subset: v1}
          weight: ${{ 100 - weight }}
        - destination: {host: ${{ app }}, subset: ${{ "v2" if app == "checkout" else "canary" }}}
          weight: ${{ weight }}
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: client
spec:
  containers:
    - {name: client, image: "curlimages/curl:8.16.0", command: [sleep, infinity]}
