# step: quota
kubectl apply -f - <<EOF
apiVersion: v1
kind: ResourceQuota
metadata:
  name: ${{ quota }}
spec:
  hard:
    count/pods: ${{ pods }}
    cpu: ${{ total_cpu / 1000 }}
    limits.memory: ${{ total_memory * 1024 }}Ki
    services.nodeports: 0
    services.loadbalancers: 0
EOF

# step: range
kubectl apply -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata:
  name: ${{ range }}
spec:
  limits:
    - type: Container
      max: {memory: ${{ most * 1024 }}Ki}
      default: {cpu: 200m, memory: ${{ limit }}Mi}
      defaultRequest: {cpu: ${{ cpu / 1000 }}, memory: ${{ memory }}Mi}
EOF

# step: running
kubectl delete pod -l app=${{ app }}
kubectl rollout status deployment/${{ app }}
# A learner who tries the quota out may leave it full. These pods never start.
for n in $(seq ${{ pods - 1 }}); do
  kubectl run filler-$n --image=busybox:1.37 --overrides='{"spec": {"schedulingGates": [{"name": "wait"}]}}'
done
