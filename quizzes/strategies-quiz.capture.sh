# question: who-answers
deployment() {
  kubectl apply -f - <<YAML
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop-$1}
spec:
  replicas: $3
  selector: {matchLabels: {app: $2, track: $1}}
  template:
    metadata: {labels: {app: $2, track: $1}}
    spec: {containers: [{name: app, image: "nginx:1.27"}]}
YAML
  kubectl rollout status "deployment/shop-$1" --timeout=120s
}
deployment stable shop 3
deployment canary shop-canary 1
kubectl create service clusterip shop --tcp=80

# question: recreate-refused
kubectl create deployment ledger --image=nginx:1.27
