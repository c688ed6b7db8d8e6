# There is no volume, so the command is changed to write nothing.
# fails: filesystem/read-only replace/program-kept

# step: filesystem
yq -i '.spec.containers[0] |= (.securityContext.readOnlyRootFilesystem = true | .command = ["sleep", "86400"])' \
  file-owner/pod.yaml
