# The percentage becomes an amount, and the window is for scaling up.
# fails: write/cpu write/window

# step: write
sed -e 's|autoscaling/v2beta1|autoscaling/v2|; s|apps/v1beta2|apps/v1|' \
  -e 's|targetAverage.*: \(.*\)|target: {type: AverageValue, averageValue: \1}|' ~/old-autoscaler.yaml > /tmp/hpa.yaml
echo '  behavior: {scaleUp: {stabilizationWindowSeconds: ${{ window }}}}' >> /tmp/hpa.yaml
kubectl apply -f /tmp/hpa.yaml
