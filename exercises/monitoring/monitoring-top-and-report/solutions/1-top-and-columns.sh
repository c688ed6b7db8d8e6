# step: find
# Wait until the pods have taken their memory, and it shows.
until kubectl top pods --containers | awk '$4 + 0 >= 16 {n++} END {exit n < 3}'; do sleep 2; done
kubectl top pods -l team=${{ teams[0] }} --sort-by=memory --no-headers | awk 'NR == 1 {print $1}' > top-memory-pod.txt
kubectl top pod "$(cat top-memory-pod.txt)" --containers --sort-by=memory --no-headers |
  awk 'NR == 1 {print $2}' > top-memory-container.txt

# step: report
cat > limits-report.sh <<'END'
kubectl get pods -n ${{ namespace }} -l "$1" --no-headers --sort-by='.spec.containers[0].resources.limits.memory' \
  -o custom-columns='NAME:.metadata.name,IP:.status.podIP,LIMIT:.spec.containers[0].resources.limits.memory'
END
bash limits-report.sh team=${{ teams[0] }}
