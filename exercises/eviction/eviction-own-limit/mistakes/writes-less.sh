# The applications write less; and the volume counts against a container's limit that is too small.
# fails: volume/same-work volume/limit container/same-work

# step: container
kubectl set resources deployment/thumbnails --limits=ephemeral-storage=20Mi
kubectl set env deployment/thumbnails DISK_MIB=10
kubectl set env deployment/invoices DISK_MIB=5
