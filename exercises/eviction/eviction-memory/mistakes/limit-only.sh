# fails: request/honest

# step: request
kubectl set resources deployment/recommender -c model --limits=memory=300Mi
