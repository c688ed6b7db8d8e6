# The Pod that uses the most memory of all is another team's, and the report relies on the default namespace.
# fails: find/pod find/container report/lines

# step: find
echo ${{ pods[2] }} > top-memory-pod.txt
echo ${{ parts[2] }} > top-memory-container.txt

# step: report
cat > limits-report.sh <<'END'
kubectl get pods -l "$1" --no-headers --sort-by='.spec.containers[0].resources.limits.memory' \
  -o custom-columns='NAME:.metadata.name,IP:.status.podIP,LIMIT:.spec.containers[0].resources.limits.memory'
END
