# fails: variables/sources-kept files/source-kept

# step: variables
kubectl set env deployment/${{ worker }} QUEUE=jobs-${{ suffix }} BATCH_SIZE=${{ batch }}
kubectl rollout status deployment/${{ worker }}

# step: files
kubectl patch configmap crawlers --patch '{"data": {"home": "Welcome to nginx!"}}'
kubectl patch deployment ${{ site }} --type=json --patch '[{"op": "add",
  "path": "/spec/template/spec/volumes/0/configMap/items/-", "value": {"key": "home", "path": "index.html"}}]'
kubectl rollout status deployment/${{ site }}
