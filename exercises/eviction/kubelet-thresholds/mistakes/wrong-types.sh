# fails: hard/defaults soft/pod-grace

# step: soft
yq -i '.evictionSoft."nodefs.available" = "${{ soft }}%" | .evictionSoftGracePeriod."nodefs.available" = "${{ seconds }}s"
  | .evictionMaxPodGracePeriod = "${{ grace }}" | .mergeDefaultEvictionSettings = "true"' kubelet-config.yaml
