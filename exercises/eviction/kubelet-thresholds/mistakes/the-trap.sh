# One key drops the other defaults; a duration needs its unit; and the hard threshold is not allocatable either.
# fails: hard/defaults soft/threshold reserve/allocatable

# step: reserve
yq -i 'del(.mergeDefaultEvictionSettings) | .evictionSoftGracePeriod."nodefs.available" = ${{ seconds }}
  | .systemReserved.memory = "${{ system }}Mi" | .kubeReserved.memory = "${{ kube }}Mi"' kubelet-config.yaml
echo ${{ 8192 - system - kube }} > allocatable.txt
