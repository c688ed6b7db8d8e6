# fails: rescue/others-kept rescue/reads protect/retained

# step: rescue
kubectl scale deployment ${{ app }} --replicas=0
kubectl delete pvc ${{ app }}-data
kubectl patch pv ${{ lost }} ${{ decoy }} --patch '{"spec": {"claimRef": null}}'
kubectl create -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ${{ app }}-data}
spec:
  volumeName: ${{ lost }}
  storageClassName: ${{ ns }}-kept
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: ${{ capacity }}}}
EOF
kubectl wait pvc/${{ app }}-data --for=jsonpath='{.status.phase}'=Bound --timeout=60s

# step: protect
kubectl annotate pvc ${{ other }} persistentVolumeReclaimPolicy=Retain
