# fails: request/stays-up

# step: request
kubectl set resources deployment/recommender --requests=memory=256Mi,cpu=500
