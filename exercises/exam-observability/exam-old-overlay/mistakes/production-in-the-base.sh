# The production values are typed into the base, the Service is edited, and nothing is applied.
# fails: base/cronjob base/ingress apply/same-app apply/applied

# step: overlay
cd ~/forecast-config/base
yq -i '.spec.schedule = "${{ minute }} 4 * * *"' cronjob.yaml
yq -i '.spec.rules[0] |= (.host = "${{ host }}" | .http.paths[0].backend.service.port.number = ${{ port }})' ingress.yaml

# step: apply
kubectl patch service forecast --patch '{"spec": {"ports": [{"port": 80, "targetPort": 8001}]}}'
