# step: upgrade
helm repo add lab http://charts.lab.test
helm get values ${{ api }} --all -o yaml | yq '.replicaCount = 2' > values.yaml
helm upgrade ${{ api }} lab/webapp --version 2.0.0 -f values.yaml

# step: uninstall
for name in $(helm list --short); do
  if helm get manifest $name | grep -F 'nginx:${{ retired }}'; then helm uninstall $name --keep-history; fi
done

# step: render
echo '{auth: {password: ${{ password[0] }}}, persistence: {enabled: true, size: ${{ size }}}}' > cache.yaml
helm install ${{ cache }} lab/cache --version 0.3.0 -f cache.yaml --dry-run=client -o json |
  jq -r .manifest > helm-${{ cache }}.yaml
