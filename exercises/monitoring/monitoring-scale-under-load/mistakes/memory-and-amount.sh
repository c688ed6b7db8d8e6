# The request is for memory, the target is an amount, and the load is turned up.
# fails: request/same-load request/cpu autoscale/same-load autoscale/settings

# step: request
kubectl set resources deployment ${{ app }} --requests=memory=${{ request }}Mi

# step: autoscale
kubectl set env deployment/${{ app }} CPU_MILLICORES=12
kubectl autoscale deployment ${{ app }} --min=1 --max=3 --cpu=${{ target }}m
