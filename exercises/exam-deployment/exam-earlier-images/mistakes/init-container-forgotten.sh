# The revision that brought the new images is named, one Pod may be missing, and only one image is restored.
# fails: find/revision strategy/limits images/restored

# step: find
echo ${{ good + 1 }} > earlier-images/revision.txt

# step: strategy
yq -i '.spec.strategy = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 1}}' earlier-images/deployment.yaml

# step: images
sed -i 's/nginx:1.29/nginx:1.28/' earlier-images/deployment.yaml
