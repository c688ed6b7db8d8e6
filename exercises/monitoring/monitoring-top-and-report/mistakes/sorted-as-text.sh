# The limits are sorted as text, and a pod is deleted.
# fails: find/pods-kept find/container report/pods-kept report/order

# step: find
echo ${{ pods[0] }} > top-memory-pod.txt
echo ${{ parts[1 - heavy] }} > top-memory-container.txt

# step: report
kubectl delete pod ${{ pods[2] }}
cat > limits-report.sh <<'END'
kubectl get pods -n ${{ namespace }} -l "$1" --no-headers \
  -o custom-columns='NAME:.metadata.name,IP:.status.podIP,LIMIT:.spec.containers[0].resources.limits.memory' | sort -k3
END
