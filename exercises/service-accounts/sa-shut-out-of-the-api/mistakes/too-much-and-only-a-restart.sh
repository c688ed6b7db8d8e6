# fails: forbidden/least no-token/lists

# step: forbidden
kubectl set serviceaccount deployment/${{ lister }} ${{ accounts[2] }}
kubectl rollout status deployment/${{ lister }}

# step: no-token
kubectl rollout restart deployment/${{ loader }}
kubectl rollout status deployment/${{ loader }}
