# question: image-unchanged
mkdir web
cd web
kubectl create deployment web --image=nginx:1.27 --dry-run=client -o yaml |
  yq '.spec.template.spec.containers[0].name = "web"' > deployment.yaml
cat > kustomization.yaml <<'END'
resources: [deployment.yaml]
images:
  - {name: web, newTag: "1.28"}
END

# question: selector
cd
mkdir -p base overlays/prod
kubectl create deployment shop --image=nginx:1.27 --dry-run=client -o yaml > base/deployment.yaml
kubectl create service clusterip shop --tcp=80 --dry-run=client -o yaml > base/service.yaml
echo 'resources: [deployment.yaml, service.yaml]' > base/kustomization.yaml
echo 'resources: [../../base]' > overlays/prod/kustomization.yaml
kubectl apply -k overlays/prod
echo 'labels: [{pairs: {env: prod}, includeSelectors: true}]' >> overlays/prod/kustomization.yaml
