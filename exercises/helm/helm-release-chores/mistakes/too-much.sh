# Not the newest chart; every site is removed; and the manifests are applied.
# fails: upgrade/newest uninstall/others render/not-installed

# step: upgrade
helm upgrade ${{ api }} webapp --repo http://charts.lab.test --version 1.1.0 --reuse-values --set replicaCount=2

# step: uninstall
helm uninstall ${{ sites[0] }} ${{ sites[1] }} ${{ sites[2] }}

# step: render
helm template ${{ cache }} cache --repo http://charts.lab.test --version 0.3.0 \
  --set auth.password=${{ password[0] }},persistence.enabled=true,persistence.size=${{ size }} > helm-${{ cache }}.yaml
kubectl apply -f helm-${{ cache }}.yaml
