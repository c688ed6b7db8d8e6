# step: capabilities
yq -i '.spec.containers[0].securityContext = {"privileged": false, "allowPrivilegeEscalation": false,
  "capabilities": {"add": ["CHOWN"], "drop": ["all"]}}' file-owner/pod.yaml

# step: filesystem
yq -i '.spec.containers[0].securityContext.readOnlyRootFilesystem = true |
  .spec.containers[0].volumeMounts = [{"name": "scratch", "mountPath": "${{ folder }}/"}] |
  .spec.volumes = [{"name": "scratch", "emptyDir": {}}]' file-owner/pod.yaml

# step: replace
kubectl delete pod ${{ pod }}
kubectl create -f file-owner/pod.yaml
kubectl wait --for=condition=Ready pod/${{ pod }} --timeout=60s
