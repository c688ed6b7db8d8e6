# step: cause
kubectl -n ${{ namespace }} describe pods | grep statuscode
mkdir -p ~/rental-probe
echo ${{ status }} > ~/rental-probe/status.txt

# step: readiness
kubectl -n ${{ namespace }} describe configmap ${{ app }}-nginx
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: web
          readinessProbe:
            httpGet: {path: ${{ path }}, port: ${{ port }}}'

# step: liveness
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: web
          livenessProbe:
            tcpSocket: {port: 8080}
            initialDelaySeconds: ${{ delay }}
            periodSeconds: ${{ period }}
            failureThreshold: 2'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s
