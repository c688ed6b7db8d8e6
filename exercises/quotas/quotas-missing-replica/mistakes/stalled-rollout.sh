# fails: cause/resource fit/three

# step: cause
echo pods > exhausted.txt

# step: fit
kubectl set resources deployment/${{ app }} --requests=cpu=15m,memory=16Mi --limits=memory=48Mi
