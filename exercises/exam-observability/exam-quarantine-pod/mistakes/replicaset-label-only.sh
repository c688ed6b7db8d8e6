# The Pod still has the Service's label, the file is only listed, and the debug container has no target.
# fails: isolate/no-traffic copy/dump inspect/ephemeral

# step: isolate
kubectl -n ${{ ns }} label pod ${{ bad }} incident=inc-${{ ticket }} app-

# step: copy
kubectl -n ${{ ns }} exec ${{ bad }} -- ls /data > quarantine-pod/index.dump

# step: inspect
kubectl -n ${{ ns }} debug ${{ bad }} --image=busybox:1.37 -- ps
