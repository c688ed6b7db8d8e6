# Only the supplied values are saved and carried over, and what Helm keeps is left behind.
# fails: save/values upgrade/values upgrade/answers remove/leftovers

# step: save
helm get values ${{ release }} -o yaml > greeter-upgrade/old-values.yaml

# step: upgrade
kubectl delete configmap ${{ release }}-page
helm upgrade ${{ release }} greeter-upgrade/chart \
  --set replicaCount=2,service.port=${{ port }},page.greeting=${{ greeting }}
kubectl rollout status deployment/${{ release }}

# step: remove
helm uninstall ${{ legacy }}
