# An init container sleeps, and never tests the port.
# fails: order/first-try

# step: order
yq -i '.spec.template.spec.initContainers += [{"name": "wait", "image": "busybox:1.37", "command": ["sh", "-c", "sleep 12"]}]' multi-container-endless-job/job.yaml
kubectl replace --force -f multi-container-endless-job/job.yaml
kubectl wait --for=condition=Complete job/${{ job }} --timeout=120s
