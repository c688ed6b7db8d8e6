# The agent has lost its command, and the store asks for a storage class that does not exist.
# fails: agent/ready agent/same-pod store/ready

# step: agent
yq '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy)
  | del(.spec.template.spec.containers[0].command)' workloads-pick-the-kind/agent.yaml | kubectl apply -f -

# step: store
yq -o json workloads-pick-the-kind/store.yaml | jq '.kind = "StatefulSet" | del(.spec.template.spec.volumes)
  | .spec += {serviceName: "${{ peers }}", volumeClaimTemplates: [{metadata: {name: "data"},
      spec: {storageClassName: "default", accessModes: ["ReadWriteOnce"], resources: {requests: {storage: "${{ size }}"}}}}]}' |
  kubectl create -f -
