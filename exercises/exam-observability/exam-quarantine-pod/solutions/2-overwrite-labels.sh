# step: find
mkdir -p quarantine-pod
for pod in $(kubectl -n ${{ ns }} get pods -o name); do
  kubectl -n ${{ ns }} exec $pod -- curl -fs -o /dev/null localhost:8080 || echo $pod
done > quarantine-pod/pod.txt

# step: isolate
kubectl -n ${{ ns }} label pod ${{ bad }} --overwrite incident=inc-${{ ticket }} app=held traffic=none

# step: copy
kubectl -n ${{ ns }} cp ${{ bad }}:/data/index.dump quarantine-pod/index.dump

# step: inspect
kubectl -n ${{ ns }} debug ${{ bad }} -c tools --image=docker.io/library/busybox:1.37 --target=server \
  --profile=general -- sleep 600
