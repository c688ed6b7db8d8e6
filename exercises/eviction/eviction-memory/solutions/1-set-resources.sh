# step: read
echo 500Mi > threshold.txt
echo model > container.txt

# step: request
kubectl set resources deployment/recommender -c model --requests=memory=256Mi
