# fails: hard/kept

# step: soft
sed -i '/^maxPods/d' kubelet-config.yaml
