# revision NUMBER REPLICAS TAG BUILD PROBE-PATH
revision() {
  kubectl apply --server-side -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  annotations:
    kubernetes.io/change-cause: Deploy build $4
spec:
  replicas: $2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.test/app:$3
          env:
            - {name: BUILD, value: "$4"}
          readinessProbe:
            httpGet: {path: $5, port: 8080}
            periodSeconds: 1
EOF
  kubectl wait deployment/${{ app }} --timeout=60s \
    --for=jsonpath='{.metadata.annotations.deployment\.kubernetes\.io/revision}'="$1"
}

${% for n in range(1, good) %}
revision ${{ n }} 0 ${{ "v1" if n == 1 else "v2" }} ${{ builds[n - 1] }} /readyz
${% endfor %}
revision ${{ good }} 2 v2 ${{ build }} /readyz
kubectl rollout status deployment/${{ app }} --timeout=90s
${% for n in range(1, bad + 1) %}
revision ${{ good + n }} 2 v3 ${{ builds[good + n - 1] }} ${{ ["/ready", "/health", "/status"][n - 1] }}
${% endfor %}
