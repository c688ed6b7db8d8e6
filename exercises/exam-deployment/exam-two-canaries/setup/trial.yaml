${% for secret in secrets | sort %}
apiVersion: v1
kind: Secret
metadata:
  name: ${{ secret }}
stringData:
${% if secret == secrets[2] %}
  LOG_FORMAT: json
${% else %}
  ERROR_RATE: "${{ 0.5 if secret == secrets[0] else 0 }}"
${% endif %}
---
${% endfor %}
${% for canary in [""] + listed %}
${% set name = app ~ "-" ~ canary if canary else app %}
${% set label = "canary: " ~ canary if canary else "track: stable" %}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ app }}, ${{ label }}}
  template:
    metadata:
      labels: {app: ${{ app }}, ${{ label }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: api
          image: lab.test/app:${{ tags[names.index(canary)] if canary else "v1" }}
          envFrom:
            - secretRef: {name: ${{ secrets[2] }}}
${% if canary %}
            - secretRef: {name: ${{ secrets[names.index(canary)] }}}
${% endif %}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 2
---
${% endfor %}
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {port: 80, targetPort: 8080}
