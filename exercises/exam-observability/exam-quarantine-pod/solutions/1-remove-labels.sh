# step: find
kubectl -n ${{ ns }} logs -l app=${{ app }} --prefix | grep '" 500 '
mkdir -p ~/quarantine-pod
echo ${{ bad }} > ~/quarantine-pod/pod.txt

# step: isolate
kubectl -n ${{ ns }} get replicaset,service ${{ app }} -o wide
kubectl -n ${{ ns }} label pod ${{ bad }} incident=inc-${{ ticket }} app- traffic-

# step: copy
kubectl -n ${{ ns }} exec ${{ bad }} -- cat /data/index.dump > ~/quarantine-pod/index.dump

# step: inspect
kubectl -n ${{ ns }} debug ${{ bad }} --image=busybox:1.37 --target=server -- ps
