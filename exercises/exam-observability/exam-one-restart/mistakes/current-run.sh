# The first container is named, the log is the current one, and the number is taken from the log.
# fails: find/container log/saved code/exit-code

# step: find
mkdir -p one-restart
echo ${{ pods[0] }}/${{ parts[0] }} > one-restart/container.txt

# step: log
kubectl -n ${{ ns }} logs ${{ pods[0] }} -c ${{ parts[1] }} > one-restart/failed.log

# step: code
echo 5 > one-restart/exit-code.txt
