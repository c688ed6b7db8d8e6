# The agent is tied to today's node. The store keeps its emptyDir, and its Service selects nothing.
# fails: agent/same-pod store/names store/claims

# step: agent
yq '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy)
  | .spec.template.spec.nodeSelector["kubernetes.io/hostname"] = "worker-1"' workloads-pick-the-kind/agent.yaml | kubectl apply -f -
kubectl rollout status daemonset/${{ agent }}

# step: store
kubectl create service clusterip ${{ peers }} --clusterip=None --tcp=6379:6379
yq '.kind = "StatefulSet" | .spec.serviceName = "${{ peers }}"' workloads-pick-the-kind/store.yaml | kubectl apply -f -
kubectl rollout status statefulset/${{ store }}
