# fails: change/rest-kept change/stored clean/deleted

# step: change
kubectl set env deployment/${{ app }} BATCH_SIZE=${{ size }}
kubectl rollout status deployment/${{ app }}

# step: clean
kubectl delete configmap ${{ maps[5] }}
