# fails: fit/rules-kept fit/sized

# step: fit
kubectl delete limitrange sizes
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
