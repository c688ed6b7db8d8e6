# question: no-dns
kubectl run queue --image=busybox:1.37 --port=80 --expose -- sh -c 'echo ok > /tmp/index.html; httpd -f -h /tmp'
kubectl run job --image=busybox:1.37 -- sleep 3600
kubectl wait --for=condition=Ready pod/queue pod/job --timeout=90s
timeout 60 sh -c 'until kubectl exec job -- wget -qO- -T 1 http://queue/; do sleep 0.5; done'
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: job}
spec:
  podSelector: {matchLabels: {run: job}}
  policyTypes: [Egress]
  egress:
    - to: [{podSelector: {matchLabels: {run: queue}}}]
END
timeout 60 sh -c 'while kubectl exec job -- timeout 2 wget -qO- http://queue/; do sleep 0.5; done'

# question: both-ends
kubectl create namespace shop
kubectl config set-context --current --namespace=shop
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: api-from-web}
spec:
  podSelector: {matchLabels: {app: api}}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: web}}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: default-deny}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
END
