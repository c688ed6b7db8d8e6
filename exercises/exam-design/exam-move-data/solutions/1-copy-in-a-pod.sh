# step: class
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: ${{ ns }}-safe
provisioner: lab.test/volumes
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ app }}-new
spec:
  storageClassName: ${{ ns }}-safe
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: ${{ size }}}
EOF

# step: copy
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: copy
spec:
  restartPolicy: Never
  containers:
    - name: copy
      image: busybox:1.37
      command: [cp, -a, /old/., /new/]
      volumeMounts:
        - {name: old, mountPath: /old}
        - {name: new, mountPath: /new}
  volumes:
    - name: old
      persistentVolumeClaim: {claimName: ${{ app }}-old}
    - name: new
      persistentVolumeClaim: {claimName: ${{ app }}-new}
EOF
kubectl -n ${{ namespace }} wait --for=jsonpath='{.status.phase}'=Succeeded pod/copy --timeout=90s
kubectl -n ${{ namespace }} delete pod copy

# step: switch
kubectl -n ${{ namespace }} patch deployment ${{ app }} \
  --patch '{"spec": {"template": {"spec": {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "${{ app }}-new"}}]}}}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s
kubectl -n ${{ namespace }} delete pvc ${{ app }}-old --timeout=60s
