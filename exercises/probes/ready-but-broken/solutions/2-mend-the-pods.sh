# step: orders
kubectl patch deployment orders --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "env": [{"name": "PORT", "value": "8080"}], "readinessProbe": {"tcpSocket": {"port": 8080}}}]}}}}'
kubectl rollout status deployment/orders

# step: search
kubectl get deployment search-indexer -o json |
  jq 'del(.metadata.resourceVersion) | (.spec.selector.matchLabels.app, .spec.template.metadata.labels.app) = "indexer"' |
  kubectl replace --force -f -

# step: profile
# The name that the application asks for is made to exist.
kubectl expose deployment ${{ store }} --name=sessions --port=80 --target-port=8080
kubectl patch deployment profile --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"tcpSocket": null, "httpGet": {"path": "/", "port": 8080}}}]}}}}'
