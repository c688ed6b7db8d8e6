# The class is copied with its annotations, the claim with its size, and no data is moved.
# fails: class/class class/claim copy/files switch/uses-new

# step: class
kubectl get storageclass standard -o json | jq '.metadata |= {name: "${{ ns }}-safe", annotations}
  | .reclaimPolicy = "Retain" | .volumeBindingMode = "WaitForFirstConsumer"' | kubectl create -f -
kubectl get pvc ${{ app }}-old -o json | jq '.metadata = {name: "${{ app }}-new"} | del(.status, .spec.volumeName)
  | .spec.storageClassName = "${{ ns }}-safe"' | kubectl create -f -

# step: copy
true

# step: switch
true
