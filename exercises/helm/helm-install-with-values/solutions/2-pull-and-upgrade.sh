# step: repository
helm repo add ${{ repo }} http://charts.lab.test/

# step: api
helm pull ${{ repo }}/webapp --version ${{ version }} --untar
helm install ${{ api }} ./webapp
helm upgrade ${{ api }} ./webapp --set-string replicaCount=2,service.port=${{ port }}

# step: site
helm show values ${{ repo }}/site | yq '.page = {"text": "${{ text }}", "title": "${{ title }}"}' \
  > helm-install-with-values/site.yaml
helm upgrade --install ${{ site }} site --repo http://charts.lab.test --version 0.1.0 \
  --values helm-install-with-values/site.yaml
