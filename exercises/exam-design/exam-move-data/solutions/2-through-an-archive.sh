# step: class
kubectl get storageclass standard -o json | jq '.metadata = {name: "${{ ns }}-safe"}
  | .reclaimPolicy = "Retain" | .volumeBindingMode = "WaitForFirstConsumer"' | kubectl create -f -
kubectl get pvc ${{ app }}-old -o json | jq '.metadata = {name: "${{ app }}-new"} | del(.status, .spec.volumeName)
  | .spec.storageClassName = "${{ ns }}-safe" | .spec.resources.requests.storage = "${{ size }}"' | kubectl create -f -

# step: copy
kubectl exec deployment/${{ app }} -- tar c -C /data . > /tmp/${{ app }}-files.tar
old=$(kubectl get pods -l app=${{ app }} -o name)
kubectl get deployment ${{ app }} -o yaml | sed 's/${{ app }}-old/${{ app }}-new/; /resourceVersion/d' | kubectl replace -f -
kubectl rollout status deployment/${{ app }} --timeout=90s
kubectl delete "$old" --ignore-not-found
kubectl exec -i deployment/${{ app }} -- tar x -C /data < /tmp/${{ app }}-files.tar

# step: switch
kubectl delete pvc ${{ app }}-old --timeout=60s
