# step: repository
helm repo add ${{ repo }} http://charts.lab.test

# step: api
helm show values ${{ repo }}/webapp --version ${{ version }}
helm install ${{ api }} ${{ repo }}/webapp --version ${{ version }} -n ${{ namespace }} \
  --set replicaCount=2 --set service.port=${{ port }} --wait

# step: site
cat > helm-install-with-values/site.yaml <<EOF
page:
  title: ${{ title }}
  text: ${{ text }}
EOF
helm install ${{ site }} ${{ repo }}/site --version 0.1.0 -n ${{ namespace }} \
  -f helm-install-with-values/site.yaml --wait
