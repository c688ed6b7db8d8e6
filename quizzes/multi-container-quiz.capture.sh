# question: stuck-at-init
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  initContainers: [{name: shipper, image: "busybox:1.37", command: [tail, -F, /logs/app.log]}]
  containers: [{name: app, image: "nginx:1.27"}]
YAML
kubectl wait pod/web --for=jsonpath='{.status.initContainerStatuses[0].started}'=true --timeout=120s

# question: port-clash
# The hook holds back the second container until the first has taken the port.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: site}
spec:
  containers:
    - name: first
      image: nginx:1.27
      lifecycle: {postStart: {exec: {command: [sh, -c, "until curl -s localhost; do sleep 0.2; done"]}}}
    - {name: second, image: "nginx:1.27"}
YAML
timeout 120 sh -c 'until kubectl logs site -c second --previous | grep -q bind; do sleep 0.5; done'
