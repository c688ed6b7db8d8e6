# The usual default is not this kubelet's threshold.
# fails: read/threshold read/container request/same-work

# step: read
echo 100Mi > threshold.txt
echo reindex > container.txt

# step: request
kubectl set env deployment/recommender -c model MEMORY_MIB=10
