# step: base
cd ~/forecast-config/base
sed -i 's|batch/v1beta1|batch/v1|' cronjob.yaml
yq -i '.apiVersion = "networking.k8s.io/v1" | .spec.rules[0].http.paths[0] |=
  (.pathType = "Prefix" | .backend = {"service": {"name": "forecast", "port": {"number": 80}}})' ingress.yaml

# step: overlay
cd ~/forecast-config/production
sed -i 's|v1beta1|v1|; s|group: extensions|group: networking.k8s.io|' kustomization.yaml
sed -i 's|servicePort|service/port/number|' route.yaml
kubectl kustomize .

# step: apply
kubectl apply -k ~/forecast-config/production
