volume() {
  kubectl apply -f - <<YAML
apiVersion: v1
kind: PersistentVolume
metadata: {name: $1}
spec: {storageClassName: manual, capacity: {storage: $2}, accessModes: [$3], hostPath: {path: /var/disks/$1}}
YAML
}
claim() {
  kubectl apply -f - <<YAML
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: $1}
spec: {storageClassName: manual, volumeName: $2, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
YAML
  kubectl wait --for=jsonpath='{.status.phase}'=Bound "pvc/$1" --timeout=120s
}

# question: which-volume
volume disk-a 1Gi ReadWriteOnce
volume disk-b 2Gi ReadWriteOnce
volume disk-c 2Gi ReadWriteMany
volume disk-d 5Gi ReadWriteOnce
claim old disk-b
kubectl delete pvc old
kubectl wait --for=jsonpath='{.status.phase}'=Released pv/disk-b --timeout=120s
kubectl wait --for=jsonpath='{.status.phase}'=Available pv/disk-a pv/disk-c pv/disk-d --timeout=120s

# question: stuck-terminating
claim notes disk-a
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata: {name: wiki}
spec:
  selector: {matchLabels: {app: wiki}}
  template:
    metadata: {labels: {app: wiki}}
    spec:
      containers: [{name: wiki, image: "nginx:1.27", volumeMounts: [{name: data, mountPath: /data}]}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: notes}}]
YAML
kubectl rollout status deployment/wiki --timeout=120s
kubectl delete pvc notes --wait=false
