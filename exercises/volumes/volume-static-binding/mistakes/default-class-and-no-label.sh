# fails: bind/bound offer/bound

# step: bind
sed -i /storageClassName/d volume-static-binding/claim.yaml
kubectl replace --force -f volume-static-binding/claim.yaml

# step: offer
kubectl create -f - <<EOF
apiVersion: v1
kind: PersistentVolume
metadata: {name: ${{ ns }}-disk-2}
spec:
  storageClassName: ${{ ns }}-shared
  accessModes: [ReadWriteMany]
  capacity: {storage: ${{ wanted }}}
  hostPath: {path: /var/disks/${{ ns }}-2}
EOF
