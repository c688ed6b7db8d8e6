# pod NAME SCRIPT RESOURCES EMPTY-DIR
pod() {
  kubectl apply -f - <<END
apiVersion: v1
kind: Pod
metadata: {name: $1, labels: {app: $1}}
spec:
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, -c, 'trap "exit 1" TERM; $2; sleep infinity & wait']
      resources: $3
      volumeMounts: [{name: scratch, mountPath: /scratch}]
  volumes: [{name: scratch, emptyDir: $4}]
END
}
failed() { kubectl wait --for=jsonpath='{.status.phase}'=Failed --timeout=120s "$@"; }

# question: oom-is-not-eviction
kubectl run resizer --image=lab.test/app:v1 --env=MEMORY_MIB=300 --dry-run=client -o yaml |
  yq '.spec.containers[0].resources = {"requests": {"memory": "128Mi"}, "limits": {"memory": "256Mi"}}' |
  kubectl apply -f -
kubectl wait pod/resizer --timeout=120s \
  --for=jsonpath='{.status.containerStatuses[0].lastState.terminated.reason}'=OOMKilled

# question: cleanup-takes-jobs
kubectl delete pod resizer --now
kubectl apply -f - <<'END'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: busybox:1.37
          command: [sh, -c, 'trap "exit 1" TERM; sleep infinity & wait']
          volumeMounts: [{name: scratch, mountPath: /scratch}]
      volumes: [{name: scratch, emptyDir: {sizeLimit: 1Mi}}]
END
kubectl rollout status deployment/web --timeout=90s
first=$(kubectl get pods -o name)
for name in $first; do kubectl exec $name -- dd if=/dev/zero of=/scratch/data bs=1M count=2; done
failed $first
kubectl scale deployment/web --replicas=1
timeout 90 sh -c 'until [ "$(kubectl get pods --no-headers | grep -c .)" = 3 ] && kubectl get pods | grep "1/1 *Running"
  do sleep 0.5; done'
kubectl create job backup --image=busybox:1.37 -- true
kubectl create job report --image=busybox:1.37 --dry-run=client -o yaml -- false | yq '.spec.backoffLimit = 0' |
  kubectl apply -f -
kubectl wait job/backup --for=condition=Complete --timeout=90s
kubectl wait job/report --for=condition=Failed --timeout=90s

# question: own-limit
kubectl delete deployment/web job/backup job/report
pod thumbs 'head -c 30000000 /dev/zero > /scratch/data' '{}' '{sizeLimit: 20Mi}'
pod search 'seq 5000' '{requests: {ephemeral-storage: 64Ki}}' '{}'
pod export 'head -c 1000000 /dev/zero > /scratch/data' '{requests: {ephemeral-storage: 100Mi}}' '{}'
failed pod/thumbs

# question: three-parts varies
kubectl wait --for=condition=Ready pod/search pod/export --timeout=90s
timeout 90 sh -c 'until kubectl get --raw /api/v1/nodes/worker-1/proxy/stats/summary |
  jq -e "any(.pods[].containers[]?; .logs.usedBytes > 100000 and .rootfs.usedBytes != null)"; do sleep 0.5; done'
ssh worker-1 fallocate -l 240M /var/tmp/big-file
failed pod/search

# question: no-container-clause varies
failed pod/export

# question: neighbours-pending
timeout 90 sh -c 'until kubectl describe node worker-1 | grep disk-pressure; do sleep 0.5; done'

# question: out-of-inodes varies
ssh worker-1 'rm /var/tmp/big-file; cd /var/tmp
  fallocate -l $((90600 - $(df --output=used /var | tail -1)))K data
  seq $((19800 - $(df --output=iused /var | tail -1))) | xargs touch'
