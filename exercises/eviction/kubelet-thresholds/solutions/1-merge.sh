# step: hard
cat >> kubelet-config.yaml <<'YAML'
mergeDefaultEvictionSettings: true
evictionHard:
  memory.available: ${{ hard }}Mi
YAML

# step: soft
cat >> kubelet-config.yaml <<'YAML'
evictionSoft:
  nodefs.available: ${{ soft }}%
evictionSoftGracePeriod:
  nodefs.available: ${{ seconds }}s
evictionMaxPodGracePeriod: ${{ grace }}
YAML

# step: reserve
cat >> kubelet-config.yaml <<'YAML'
systemReserved:
  memory: ${{ system }}Mi
kubeReserved:
  memory: ${{ kube }}Mi
YAML
# The capacity, less both reserves and the hard threshold.
echo $((8192 - ${{ system }} - ${{ kube }} - ${{ hard }})) > allocatable.txt
