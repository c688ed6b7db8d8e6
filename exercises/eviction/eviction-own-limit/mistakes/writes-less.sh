# fails: volume/same-work container/same-work

# step: volume
kubectl set env deployment/thumbnails DISK_MIB=10

# step: container
kubectl set env deployment/invoices DISK_MIB=5
