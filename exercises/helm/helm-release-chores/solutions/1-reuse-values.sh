# step: upgrade
helm upgrade ${{ api }} webapp --repo http://charts.lab.test -n ${{ namespace }} \
  --reuse-values --set replicaCount=2 --wait

# step: uninstall
kubectl get deployments -o wide -n ${{ namespace }}
helm uninstall ${{ sites[0] }} -n ${{ namespace }}

# step: render
helm template ${{ cache }} cache --repo http://charts.lab.test --version 0.3.0 -n ${{ namespace }} \
  --set auth.password=${{ password[0] }},persistence.enabled=true,persistence.size=${{ size }} > helm-${{ cache }}.yaml
