# checkout NAME LABEL REPLICAS
checkout() {
  kubectl apply -f - <<END
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout-$1}
spec:
  replicas: $3
  selector: {matchLabels: {app: checkout, version: "$2"}}
  template:
    metadata: {labels: {app: checkout, version: "$2"}}
    spec:
      containers:
        - {name: app, image: "lab.test/app:$1", readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}}
END
}
cat > subsets.yaml <<'END'
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: checkout}
spec:
  host: checkout
  trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-user-id}}}
  subsets:
    - {name: v1, labels: {version: v1}}
    - {name: v2, labels: {version: v2}}
END

# question: hidden-rule
kubectl apply -f subsets.yaml -f - <<'END'
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: checkout}
spec:
  hosts: [checkout]
  http:
    - route:
        - {destination: {host: checkout, subset: v1}, weight: 90}
        - {destination: {host: checkout, subset: v2}, weight: 10}
    - match: [{headers: {x-tester: {exact: internal}}}]
      route: [{destination: {host: checkout, subset: v2}}]
END

# question: hash-holds-a-pod varies
kubectl get virtualservice checkout -o json | jq '.spec.http |= .[:1] | .spec.http[0].route[].weight = 50' |
  kubectl replace -f -
checkout v1 v1 3
checkout v2 v2 3
kubectl create service clusterip checkout --tcp=80:8080
kubectl run client --image=curlimages/curl:8.16.0 --command -- sleep infinity
kubectl wait deployment --all --for=jsonpath='{.status.readyReplicas}'=3 --timeout=120s
kubectl wait --for=condition=Ready pod/client --timeout=60s
timeout 60 sh -c 'until [ "$(kubectl exec client -- curl -s "checkout/?[1-60]" | jq -r .pod | sort -u | wc -l)" = 6 ]
  do sleep 0.5; done'

# question: no-healthy-upstream
kubectl create namespace second
kubectl config set-context --current --namespace=second
kubectl apply -f subsets.yaml
checkout v1 v1 1
checkout v2 2.0 1
kubectl wait deployment --all --for=condition=Available --timeout=120s
