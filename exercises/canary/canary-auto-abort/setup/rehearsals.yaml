${% set releases = {"checkout": (40, 0), "checkout-errors": (40, error_rate), "checkout-slow": (slow_ms, 0)} %}
${% for home in (namespace, namespace ~ "-grader") %}
${% for name, (latency, errors) in dict(releases, stable=(40, 0)).items() %}
${% set version = "v1" if name == "stable" else "v2" %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ "checkout" if name == "stable" else name }}-${{ version }}
  namespace: ${{ home }}
spec:
  selector:
    matchLabels: {release: ${{ name }}}
  template:
    metadata:
      labels:
        release: ${{ name }}
        version: ${{ version }}
${% for service in releases if name in (service, "stable") %}
        serves/${{ service }}: "true"
${% endfor %}
    spec:
      containers:
        - name: app
          image: lab.test/app:${{ version }}
          env:
            - {name: LATENCY_MS, value: "${{ latency }}"}
            - {name: ERROR_RATE, value: "${{ errors }}"}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
            timeoutSeconds: 5
${% endfor %}
${% for service in releases %}
---
apiVersion: v1
kind: Service
metadata: {name: ${{ service }}, namespace: ${{ home }}}
spec:
  selector: {serves/${{ service }}: "true"}
  ports:
    - {name: http, port: 80, targetPort: 8080}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: ${{ service }}, namespace: ${{ home }}}
spec:
  host: ${{ service }}
  subsets:
    - {name: v1, labels: {version: v1}}
    - {name: v2, labels: {version: v2}}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: ${{ service }}, namespace: ${{ home }}}
spec:
  hosts: [${{ service }}]
  http:
    - route:
        - destination: {host: ${{ service }}, subset: v1}
${% endfor %}
${% endfor %}
