# The order is right, but render still has its own volume, and its command is edited. The Service has the wrong port.
# fails: service/templates start/same-programs start/ready secret/only-render

# step: service
kubectl expose deployment template-store --name=templates

# step: start
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec.initContainers |=
  (reverse | .[0].restartPolicy = "Always" | .[2].command[2] |= "sleep 1; " + .)' | kubectl replace -f -

# step: secret
kubectl patch deployment ${{ app }} --type=json --patch '[{"op": "copy",
  "from": "/spec/template/spec/containers/0/envFrom", "path": "/spec/template/spec/initContainers/2/envFrom"}]'
