deployment() {
  kubectl apply -f - <<YAML
apiVersion: apps/v1
kind: Deployment
metadata: {name: $1}
spec:
  replicas: 3
  selector: {matchLabels: {app: $1}}
  template:
    metadata: {labels: {app: $1}}
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{name: app, image: "lab.test/app:v1", $2}]
YAML
}
one_unready() {
  kubectl rollout status "deployment/$1" --timeout=120s
  pod=$(kubectl get pods -l "app=$1" -o name | head -1)
  kubectl exec "$pod" -- wget -qO- 'localhost:8080/control?ready=false'
  kubectl wait --for=condition=Ready=false "$pod" --timeout=120s
}
probe='httpGet: {path: /readyz, port: 8080}'

# question: running-not-ready
deployment shop "readinessProbe: {$probe}"
one_unready shop

# question: restart-storm
kubectl delete deployment shop
kubectl create namespace orders
kubectl config set-context --current --namespace=orders
deployment orders "env: [{name: DEPENDENCY_URL, value: 'http://database/'}],
        readinessProbe: {$probe}, livenessProbe: {$probe, periodSeconds: 2}"
timeout 120 sh -c 'until [ "$(kubectl get events | grep -c "failed liveness")" = 3 ]; do sleep 0.5; done'

# question: no-termination-message
kubectl delete deployment orders
kubectl run ledger --image=busybox:1.37 -- sh -c 'echo cannot open the ledger >&2; exit 1'
kubectl wait pod/ledger --for=jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode}'=1 --timeout=120s

# question: pdb-none-to-spare
deployment api "readinessProbe: {$probe, periodSeconds: 2}"
one_unready api
kubectl create pdb api-pdb --selector=app=api --min-available=2
kubectl wait --for=jsonpath='{.status.currentHealthy}'=2 pdb/api-pdb --timeout=120s
