# step: find
mkdir -p one-restart
kubectl -n ${{ ns }} get pods -o json | jq -r '.items[] | .metadata.name as $pod |
  .status.containerStatuses[] | select(.restartCount > 0) | "\($pod)/\(.name)"' > one-restart/container.txt

# step: log
kubectl -n ${{ ns }} logs -p --timestamps ${{ pods[0] }} ${{ parts[1] }} > one-restart/failed.log

# step: code
kubectl -n ${{ ns }} describe pod ${{ pods[0] }} | awk '/Exit Code/ {print $3}' > one-restart/exit-code.txt
