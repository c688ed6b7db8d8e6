# question: one-of-three
kubectl create deployment web --image=busybox:1.37 --replicas=3 -- sleep 3600
kubectl rollout status deployment/web --timeout=120s
chosen=$(kubectl logs deployment/web 2>&1 | grep -o 'pod/.*')
other=$(kubectl get pods -l app=web -o name | grep -v "$chosen" | tail -1)
kubectl exec "$other" -- sh -c 'echo ERROR request failed > /proc/1/fd/1'

# question: silent-sidecar
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: {name: shop}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, "mkdir /logs; echo login accepted > /logs/audit.log; sleep 3600"]
    - name: audit
      image: busybox:1.37
      command: [tail, -F, /logs/audit.log]
      volumeMounts: [{name: logs, mountPath: /logs}]
  volumes: [{name: logs, emptyDir: {}}]
YAML
kubectl wait --for=condition=Ready pod/shop --timeout=120s
timeout 60 sh -c 'until kubectl logs shop -c audit | grep -q audit.log; do sleep 0.5; done'
