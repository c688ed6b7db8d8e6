# The old Secret comes back with the images, and the rollout is done with undo.
# fails: images/rest apply/rest apply/finished apply/cause

# step: images
sed -i 's/nginx:1.29/nginx:1.28/; s/busybox:1.37/busybox:1.36/; s/token-2/token-1/' earlier-images/deployment.yaml

# step: apply
kubectl rollout undo deployment/${{ app }} --to-revision=${{ good }}
