# fails: pending/rest-kept pending/meant killed/rest-kept killed/sized

# step: pending
kubectl set resources deployment/${{ waiting }} --requests=memory=0 --limits=cpu=100m
kubectl rollout status deployment/${{ waiting }}

# step: killed
kubectl set resources deployment/${{ dying }} --limits=memory=128Mi
kubectl rollout status deployment/${{ dying }}
