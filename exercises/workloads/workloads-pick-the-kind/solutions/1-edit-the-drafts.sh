# step: agent
yq -i '.kind = "DaemonSet" | del(.spec.replicas, .spec.strategy)' workloads-pick-the-kind/agent.yaml
kubectl apply -f workloads-pick-the-kind/agent.yaml
kubectl -n ${{ namespace }} rollout status daemonset/${{ agent }}

# step: store
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Service
metadata:
  name: ${{ peers }}
  namespace: ${{ namespace }}
spec:
  clusterIP: None
  selector: {app: ${{ store }}}
  ports:
    - port: 6379
YAML
yq -i '.kind = "StatefulSet" | .spec.serviceName = "${{ peers }}" | del(.spec.template.spec.volumes)' workloads-pick-the-kind/store.yaml
cat >> workloads-pick-the-kind/store.yaml <<'YAML'
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: ${{ size }}
YAML
kubectl apply -f workloads-pick-the-kind/store.yaml
kubectl -n ${{ namespace }} rollout status statefulset/${{ store }}
