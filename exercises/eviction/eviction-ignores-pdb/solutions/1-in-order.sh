# step: drain
kubectl drain worker-1 --timeout=10s &> drain.txt || cat drain.txt

# step: pressure
ssh worker-1 fallocate -l 240M /var/tmp/ballast
until kubectl get pods -o yaml | grep -q 'reason: Evicted'; do sleep 1; done
kubectl get pods --field-selector=status.phase=Failed \
  -o jsonpath='{.items[0].status.conditions[?(@.type=="DisruptionTarget")].reason}' > reason.txt

# step: recover
ssh worker-1 rm /var/tmp/ballast
kubectl uncordon worker-1
