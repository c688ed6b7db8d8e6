set -e
kubectl create secret generic ${{ app }}-token-2 --from-literal=TOKEN=second

# revision NUMBER REPLICAS NGINX BUSYBOX SECRET MEMORY
revision() {
  kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
  annotations:
    kubernetes.io/change-cause: Release $((${{ first }} + $1))
spec:
  replicas: $2
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:$3
          envFrom:
            - secretRef: {name: ${{ app }}-token-$5}
          resources:
            requests: {memory: 16Mi}
            limits: {memory: $6Mi}
      initContainers:
        - name: prepare
          image: busybox:$4
          command: [echo, prepared]
EOF
  kubectl wait deployment/${{ app }} --timeout=60s \
    --for=jsonpath='{.metadata.annotations.deployment\.kubernetes\.io/revision}'="$1"
}

${% for n in range(1, good + 1) %}
revision ${{ n }} 0 ${{ "1.27" if n == 1 else "1.28" }} 1.36 1 ${{ 64 + 32 * n }}
${% endfor %}
revision ${{ good + 1 }} 0 1.29 1.37 1 ${{ 64 + 32 * good }}
revision ${{ good + 2 }} 2 1.29 1.37 2 256
