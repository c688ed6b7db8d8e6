# step: find
# Wait until the pods have taken their memory, and it shows.
until kubectl top pods --containers | awk '$4 + 0 >= 16 {n++} END {exit n < 3}'; do sleep 2; done
pod=$(kubectl top pods --selector team=${{ teams[0] }} --no-headers | sort -k3 -n | tail -1 | cut -d' ' -f1)
echo "pod/$pod" > top-memory-pod.txt
kubectl top pod "$pod" --containers --no-headers | sort -k4 -n | awk 'END {print $2}' > top-memory-container.txt

# step: report
cat > limits-report.sh <<'END'
#!/bin/sh
kubectl --namespace=${{ namespace }} get po --selector=$1 \
  -o jsonpath='{range .items[*]}{.metadata.name}{"\t"}{.status.podIP}{"\t"}'\
'{.spec.containers[0].resources.limits.memory}{"\n"}{end}' | sort -h -k3
END
