# The storage limits are right, and the pods request more memory than any node has.
# fails: volume/stays-up container/stays-up

# step: container
kubectl set resources deployment/thumbnails --requests=memory=70Gi
kubectl set resources deployment/invoices --requests=ephemeral-storage=70Mi,memory=70Gi --limits=ephemeral-storage=100Mi
