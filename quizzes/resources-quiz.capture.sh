# question: idle-but-full
pod() {
  kubectl apply -f - <<YAML
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec: {containers: [{name: app, image: "nginx:1.27", resources: {requests: {cpu: $2}}}]}
YAML
}
pod idle "$(kubectl get node worker-1 -o jsonpath='{.status.allocatable.cpu}')"
kubectl wait --for=condition=PodScheduled pod/idle --timeout=120s
pod api 500m
timeout 60 sh -c 'until kubectl describe pod api | grep -q FailedScheduling; do sleep 0.5; done'

# question: killed
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: cache}
spec:
  containers:
    - name: app
      image: lab.test/app:v1
      env: [{name: MEMORY_MIB, value: "190"}]
      resources: {requests: {memory: 64Mi}, limits: {memory: 128Mi}}
YAML
kubectl wait pod/cache --timeout=120s \
  --for=jsonpath='{.status.containerStatuses[0].lastState.terminated.reason}'=OOMKilled
