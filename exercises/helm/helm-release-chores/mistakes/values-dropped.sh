# The old values are dropped, objects are deleted behind Helm's back, and storage is not switched on.
# fails: upgrade/values uninstall/gone render/workload render/rest

# step: upgrade
helm upgrade ${{ api }} webapp --repo http://charts.lab.test --set replicaCount=2

# step: uninstall
kubectl delete deployment,service,configmap ${{ sites[0] }}

# step: render
helm template ${{ cache }} cache --repo http://charts.lab.test --version 0.3.0 \
  --set auth.password=secret,persistence.size=${{ size }} > helm-${{ cache }}.yaml
