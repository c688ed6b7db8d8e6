# step: restore
kubectl set image deployment/checkout-v1 app=lab.test/app:v1
kubectl scale deployment checkout-v1 --replicas=3
kubectl set selector service checkout app=checkout,version=v1
kubectl delete virtualservice checkout

# step: plan
sed -i 's/to: v2/to: "v1"/; s/afterSeconds: 0/afterSeconds: 604800/' canary-plan.yaml
