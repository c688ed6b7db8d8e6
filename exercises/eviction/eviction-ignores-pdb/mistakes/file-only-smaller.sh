# The pressure ends, but the file stays on the node.
# fails: recover/running

# step: recover
ssh worker-1 truncate -s 10M /var/tmp/ballast
kubectl uncordon worker-1
