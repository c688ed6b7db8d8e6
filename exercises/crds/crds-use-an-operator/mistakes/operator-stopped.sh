# fails: scale/operator-runs scale/running create/operator-runs create/running

# step: scale
kubectl scale deployment demo-operator --replicas=0
kubectl wait pods -l app=demo-operator --for=delete --timeout=60s
kubectl scale ${{ plural }} ${{ names[0] }} --replicas=2
