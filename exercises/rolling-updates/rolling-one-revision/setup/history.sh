kubectl create -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: 0
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: WORKERS, value: "2"}
          resources:
            requests: {memory: 16Mi}
            limits: {memory: 64Mi}
          readinessProbe:
            httpGet: {path: /readyz, port: 8080}
            periodSeconds: 1
EOF
for n in $(seq ${{ current }}); do
  kubectl set env deployment/${{ app }} WORKERS=$((n * 2))
  kubectl wait deployment/${{ app }} --timeout=60s \
    --for=jsonpath='{.metadata.annotations.deployment\.kubernetes\.io/revision}'="$n"
done
kubectl scale deployment ${{ app }} --replicas=1
kubectl rollout status deployment/${{ app }} --timeout=90s
kubectl rollout pause deployment/${{ app }}
kubectl set env deployment/${{ app }} ${{ stray }}=true
