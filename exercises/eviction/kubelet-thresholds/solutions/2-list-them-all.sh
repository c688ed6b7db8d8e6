# step: hard
yq -i '.evictionHard = {"memory.available": "${{ hard * 1024 }}Ki", "imagefs.inodesFree": "5%", "imagefs.available": "15%",
  "nodefs.inodesFree": "5%", "nodefs.available": "10%"}' kubelet-config.yaml

# step: soft
yq -i '.evictionSoft."nodefs.available" = "${{ soft }}%" | .evictionMaxPodGracePeriod = ${{ grace }}
  | .evictionSoftGracePeriod."nodefs.available" = "${{ seconds // 60 }}m${{ seconds % 60 }}s"' kubelet-config.yaml

# step: reserve
yq -i -o json '.systemReserved = {"memory": "${{ system / 1024 }}Gi", "cpu": "100m"} | .kubeReserved.memory = "${{ kube }}Mi"' kubelet-config.yaml
echo ${{ 8192 - system - kube - hard }}Mi > allocatable.txt
