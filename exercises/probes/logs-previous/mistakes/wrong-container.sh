# Each fact is taken from the running or the default container.
# And a new Pod is not the one that was to be kept.
# fails: previous/order container/upstream exec/licence debug/same-pod

# step: previous
kubectl logs billing --tail=1 > crashed-on.txt

# step: container
kubectl logs gateway --tail=1 > upstream.txt

# step: exec
kubectl exec gateway -- cat /etc/gateway/licence > licence.txt

# step: debug
kubectl get pod vault -o yaml | kubectl replace --force --grace-period=1 -f -
echo ${{ build }} > build.txt
