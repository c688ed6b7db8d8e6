# fails: deployment/container deployment/environment retire/same-service retire/gone

# step: deployment
kubectl create deployment ${{ app }} --image=nginx:1.28 --replicas=${{ replicas }}
kubectl rollout status deployment/${{ app }}

# step: retire
kubectl set selector service ${{ app }} app=${{ app }}
