# fails: deploy/running remove/other
# step: deploy
kubectl create deployment ${{ app }} --image=lab.test/app:v2 --replicas=2 --dry-run=client -o yaml > app.yaml
kubectl apply -f app.yaml
sed -i '/name: app$/a\        env: [{name: SHOP_CITY, value: ${{ city }}}]' app.yaml

# step: remove
kubectl delete deployments --all -n ${{ old }}
