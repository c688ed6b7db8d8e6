# Keys that the charts do not read.
# fails: api/values site/file site/page

# step: api
helm install ${{ api }} ${{ repo }}/webapp --version ${{ version }} --set replicas=2,service.port=${{ port }}
kubectl scale deployment ${{ api }} --replicas=2

# step: site
printf '%s\n' 'page.title: ${{ title }}' 'page.text: ${{ text }}' > helm-install-with-values/site.yaml
helm install ${{ site }} ${{ repo }}/site --version 0.1.0 -f helm-install-with-values/site.yaml --wait
