# Each fact is taken from the running or the default container.
# fails: previous/order container/upstream exec/licence

# step: previous
kubectl logs billing --tail=1 > crashed-on.txt

# step: container
kubectl logs gateway --tail=1 > upstream.txt

# step: exec
kubectl exec gateway -- cat /etc/gateway/licence > licence.txt
