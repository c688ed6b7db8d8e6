# fails: protect/same-work protect/uses-class

# step: protect
kubectl create priorityclass shop-critical --value=${{ priority }}
kubectl set env deployment/payments MEMORY_MIB=1
