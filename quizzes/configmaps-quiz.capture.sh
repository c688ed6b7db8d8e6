# question: config-error
kubectl create configmap base --from-literal=LEVEL=info
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: api}
spec:
  containers:
    - name: api
      image: nginx:1.27
      env: [{name: MODE, valueFrom: {configMapKeyRef: {name: base, key: MODE}}}]
YAML
kubectl wait pod/api --timeout=120s \
  --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=CreateContainerConfigError

# question: precedence
kubectl create configmap extra --from-literal=LEVEL=debug
kubectl replace --force -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: api}
spec:
  containers:
    - name: api
      image: nginx:1.27
      env: [{name: LEVEL, value: warn}]
      envFrom: [{configMapRef: {name: base}}, {configMapRef: {name: extra}}]
YAML
