# The healthy Pod is named, the incident label is forgotten, and the ReplicaSet is scaled to get another Pod.
# fails: find/pod isolate/rest isolate/labelled isolate/replaced

# step: find
mkdir -p quarantine-pod
echo ${{ good }} > quarantine-pod/pod.txt

# step: isolate
kubectl -n ${{ ns }} label pod ${{ bad }} traffic-
kubectl -n ${{ ns }} scale replicaset ${{ app }} --replicas=3
