# fails: first/reads third/reads

# step: first
kubectl set resources deployment ${{ apps[0] }} -c app --requests=cpu=25m

# step: third
kubectl delete hpa ${{ apps[2] }}
kubectl autoscale deployment ${{ apps[2] }} --max=2 --cpu=${{ target }}m
