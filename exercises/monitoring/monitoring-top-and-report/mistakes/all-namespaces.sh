# The report lists the Pods of every namespace.
# fails: report/lines

# step: report
cat > limits-report.sh <<'END'
kubectl get pods -A -l "$1" --no-headers --sort-by='.spec.containers[0].resources.limits.memory' \
  -o custom-columns='NAME:.metadata.name,IP:.status.podIP,LIMIT:.spec.containers[0].resources.limits.memory'
END
