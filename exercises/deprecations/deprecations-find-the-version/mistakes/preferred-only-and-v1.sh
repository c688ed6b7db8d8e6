# The group is left out, only the preferred version is listed, and the autoscaler is cut down to fit v1.
# fails: ask/kind ask/versions write/target write/memory write/window

# step: ask
echo v1 > ~/served-kind.txt
echo autoscaling/v2 > ~/served-autoscaling.txt

# step: write
sed -e 's|autoscaling/v2beta1|autoscaling/v1|' -e '/metrics:/,$d' ~/old-autoscaler.yaml > /tmp/hpa.yaml
echo '  targetCPUUtilizationPercentage: ${{ cpu }}' >> /tmp/hpa.yaml
kubectl apply -f /tmp/hpa.yaml
