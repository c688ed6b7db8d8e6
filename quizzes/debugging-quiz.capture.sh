# question: pending
kubectl run report --image=nginx:1.27 --overrides='{"spec": {"nodeSelector": {"disk": "fast"}}}'
kubectl wait --for=condition=PodScheduled=false pod/report --timeout=120s

# question: one-word
kubectl run worker --image=busybox:1.37 --command -- 'sleep 3600'
kubectl wait pod/worker --timeout=120s \
  --for=jsonpath='{.status.containerStatuses[0].lastState.terminated.reason}'=StartError

# question: no-target varies
kubectl run web --image=nginx:1.27 --dry-run=client -o yaml | yq '.spec.containers[0].name = "app"' | kubectl apply -f -
kubectl wait --for=condition=Ready pod/web --timeout=120s
kubectl debug web --image=busybox:1.37 --profile=general -c look -- sleep 3600
timeout 120 sh -c 'until kubectl exec web -c look -- true; do sleep 0.5; done'

# question: init-waits
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: shop}
spec:
  initContainers:
    - {name: fetch, image: "busybox:1.37", command: ["true"]}
    - {name: migrate, image: "busybox:1.37", command: [sleep, "3600"]}
    - {name: warm, image: "busybox:1.37", command: ["true"]}
  containers: [{name: app, image: "nginx:1.27"}]
YAML
kubectl wait pod/shop --for=jsonpath='{.status.initContainerStatuses[1].started}'=true --timeout=120s
