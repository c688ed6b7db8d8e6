# step: base
yq -i '.apiVersion = "batch/v1"' forecast-config/base/cronjob.yaml
kubectl create ingress forecast --class=nginx --rule='test-${{ host }}/*=forecast:80' --dry-run=client -o yaml > forecast-config/base/ingress.yaml

# step: overlay
yq -i 'del(.patches[].target.group, .patches[].target.version)' forecast-config/production/kustomization.yaml
yq -i '.[1].path = "/spec/rules/0/http/paths/0/backend/service/port" | .[1].value = {"name": "production"}' forecast-config/production/route.yaml

# step: apply
kustomize build forecast-config/production | kubectl apply -f -
