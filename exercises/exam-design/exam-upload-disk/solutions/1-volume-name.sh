# step: volume
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ${{ ns }}-main
spec:
  storageClassName: ${{ ns }}-local
  accessModes: [ReadWriteOnce]
  capacity: {storage: ${{ capacity }}}
  hostPath: {path: /var/disks/${{ ns }}-main, type: DirectoryOrCreate}
EOF

# step: claim
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ claim }}
spec:
  storageClassName: ${{ ns }}-local
  volumeName: ${{ ns }}-main
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: ${{ size }}}
EOF

# step: mount
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - {name: disk, mountPath: /srv/uploads, subPath: ${{ folder }}}
      volumes:
        - name: disk
          persistentVolumeClaim: {claimName: ${{ claim }}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s
