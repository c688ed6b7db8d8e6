# step: find
kubectl -n ${{ ns }} get pods
kubectl -n ${{ ns }} describe pod ${{ pods[0] }}
mkdir -p ~/one-restart
echo ${{ pods[0] }}/${{ parts[1] }} > ~/one-restart/container.txt

# step: log
kubectl -n ${{ ns }} logs ${{ pods[0] }} -c ${{ parts[1] }} --previous > ~/one-restart/failed.log

# step: code
kubectl -n ${{ ns }} get pod ${{ pods[0] }} \
  -o jsonpath='{.status.containerStatuses[*].lastState.terminated.exitCode}' > ~/one-restart/exit-code.txt
