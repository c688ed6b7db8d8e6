# step: save
helm get values ${{ release }} --all -o yaml -n ${{ namespace }} > /home/learner/greeter-upgrade/old-values.yaml

# step: upgrade
helm show values /home/learner/greeter-upgrade/chart
# Without this line, Helm refuses the upgrade, and names this ConfigMap.
kubectl delete configmap ${{ release }}-page -n ${{ namespace }}
helm upgrade ${{ release }} /home/learner/greeter-upgrade/chart -n ${{ namespace }} \
  --set replicaCount=2,service.port=${{ port }},page.greeting=${{ greeting }},page.language=${{ language }}
kubectl rollout status deployment/${{ release }} -n ${{ namespace }}

# step: remove
# Helm prints the objects that it has kept.
helm uninstall ${{ legacy }} -n ${{ namespace }}
kubectl delete secret/${{ legacy }}-${{ logins[0] }} pvc/${{ legacy }}-${{ claims[0] }} -n ${{ namespace }}
