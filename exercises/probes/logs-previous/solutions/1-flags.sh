# step: previous
kubectl logs billing --previous | grep FATAL > crashed-on.txt

# step: container
kubectl logs gateway -c proxy | grep ERROR > upstream.txt

# step: recent
kubectl logs importer -c rows --tail=1 > last-row.txt
kubectl logs importer -c database --since=10s | tail -n 1 > pool.txt

# step: exec
kubectl exec gateway -c proxy -- cat /etc/gateway/licence > licence.txt

# step: debug
kubectl debug vault --image=busybox --target=vault --container=look -- cat /proc/1/root/data/build-id
until kubectl logs vault -c look 2>/dev/null | grep . > build.txt; do sleep 1; done
