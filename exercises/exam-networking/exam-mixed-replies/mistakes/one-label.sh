# The other failing Pod is named, the new selector selects it, and the node port is left to the cluster.
# fails: find/pod select/only-own publish/node-port

# step: find
mkdir -p mixed-replies
echo ${{ pods[1] }} > mixed-replies/pod.txt

# step: select
kubectl -n ${{ ns }} set selector service ${{ app }} stage=live

# step: publish
kubectl -n ${{ ns }} patch service ${{ app }} --patch '{"spec": {"type": "NodePort"}}'
