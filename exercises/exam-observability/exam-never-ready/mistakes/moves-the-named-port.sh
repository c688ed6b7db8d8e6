# The Service uses the named port too, so it now reaches the wrong server. The probe's period is changed as well.
# fails: readiness/rest readiness/serves

# step: readiness
kubectl patch deployment ${{ app }} --type=json --patch '[
  {"op": "replace", "path": "/spec/template/spec/containers/0/ports/0/containerPort", "value": ${{ port }}},
  {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe", "value": {"httpGet": {"path": "${{ path }}", "port": "http"}, "periodSeconds": 1}}]'
