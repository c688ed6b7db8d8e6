# step: deploy
kubectl create deployment ${{ app }} --image=lab.test/app:v2 --replicas=2 --dry-run=client -o yaml > app.yaml
# In vim, add these three lines below the container's "name: app", with "env" in the same column as "name":
#   env:
#   - name: SHOP_CITY
#     value: ${{ city }}
# A script cannot press keys, so it adds them with the program sed.
sed -i '/name: app$/a\        env:\n        - name: SHOP_CITY\n          value: ${{ city }}' app.yaml
kubectl apply -f app.yaml

# step: expose
# "kubectl logs" with the name of one of the new Pods shows that the application listens on port 8080.
kubectl expose deployment ${{ app }} --port=80 --target-port=8080

# step: remove
kubectl get pods -A -l app=${{ app }}
kubectl get deployments -n ${{ old }}
kubectl delete deployment ${{ app }}-v1 -n ${{ old }}
