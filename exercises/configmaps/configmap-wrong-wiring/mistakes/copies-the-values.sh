# fails: variables/sources-kept variables/queue variables/settings files/source-kept files/home-page

# step: variables
kubectl set env deployment/${{ worker }} QUEUE=jobs-${{ suffix }} BATCH_SIZE=${{ batch }}
kubectl rollout status deployment/${{ worker }}

# step: files
kubectl patch configmap crawlers --patch '{"data": {"home": "Welcome to nginx!"}}'
kubectl patch deployment ${{ site }} --type=json --patch '[{"op": "add",
  "path": "/spec/template/spec/volumes/0/configMap/items/-", "value": {"key": "home", "path": "index.html"}}]'
kubectl rollout status deployment/${{ site }}
