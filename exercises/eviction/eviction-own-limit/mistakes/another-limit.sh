# The volume now counts against a container's limit that is too small; and the request is more than any node has.
# fails: volume/stays-up container/stays-up

# step: container
kubectl set resources deployment/thumbnails --limits=ephemeral-storage=20Mi
kubectl set resources deployment/invoices --requests=ephemeral-storage=70Mi,memory=70Gi --limits=ephemeral-storage=100Mi
