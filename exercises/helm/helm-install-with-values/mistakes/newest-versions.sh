# Another name for the repository, and no --version.
# fails: repository/added api/chart api/answers site/chart

# step: repository
helm repo add charts http://charts.lab.test

# step: api
helm install ${{ api }} charts/webapp --set replicaCount=2,service.port=${{ port }} --wait

# step: site
echo 'page: {title: ${{ title }}, text: "${{ text }}"}' > helm-install-with-values/site.yaml
helm install ${{ site }} charts/site -f helm-install-with-values/site.yaml
