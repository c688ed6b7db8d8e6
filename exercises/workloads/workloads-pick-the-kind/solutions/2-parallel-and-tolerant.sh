# step: agent
yq -o json workloads-pick-the-kind/agent.yaml | jq '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy)
  | .spec.template.spec.tolerations = [{operator: "Exists"}]' | kubectl create -f -
kubectl rollout status daemonset/${{ agent }}

# step: store
yq -o json workloads-pick-the-kind/store.yaml | jq '.kind = "StatefulSet" | del(.spec.template.spec.volumes)
  | .spec.template.spec.containers[0].volumeMounts = [{name: "disk", mountPath: "/data/"}]
  | .spec += {serviceName: "${{ peers }}", podManagementPolicy: "Parallel", volumeClaimTemplates: [{metadata: {name: "disk"},
      spec: {storageClassName: "standard", accessModes: ["ReadWriteOncePod"], resources: {requests: {storage: "100M"}}}}]}' |
  kubectl create -f -
kubectl create service clusterip ${{ peers }} --clusterip=None --tcp=6379:6379
kubectl set selector service ${{ peers }} app=${{ store }}
kubectl rollout status statefulset/${{ store }}
