# The plain listing hides the reason; and mending the Deployment frees nothing.
# fails: list/table repair/bounded repair/pressure-gone

# step: list
kubectl get pods > evicted.txt

# step: repair
kubectl set env deployment/${{ apps[0] }} LOG_LEVEL=info
