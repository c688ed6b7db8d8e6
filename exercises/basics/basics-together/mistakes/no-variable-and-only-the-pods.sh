# fails: deploy/file expose/answers remove/gone
# step: deploy
kubectl create deployment ${{ app }} --image=lab.test/app:v2 --replicas=2 --dry-run=client -o yaml > app.yaml
kubectl apply -f app.yaml

# step: expose
kubectl expose deployment ${{ app }} --port=80

# step: remove
kubectl delete pods -l app=${{ app }} -n ${{ old }}
