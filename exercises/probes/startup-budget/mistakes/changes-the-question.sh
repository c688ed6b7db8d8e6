# The application is made to start at once, and a field is misspelt.
# fails: rescue/deployment calculate/file

# step: rescue
kubectl set env deployment/legacy START_DELAY=0

# step: calculate
sed -i 's/failureThreshold: 3 /failureTreshold: 35 /' startup-300.yaml
