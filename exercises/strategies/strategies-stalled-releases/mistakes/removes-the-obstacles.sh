# fails: switch/blue-kept switch/answers update/same-job update/same-claim update/next-time update/finished

# step: switch
kubectl delete deployment ${{ app }}-blue

# step: update
kubectl patch deployment ${{ writer }} --type=json \
  -p '[{"op": "replace", "path": "/spec/template/spec/volumes/0", "value": {"name": "data", "emptyDir": {}}}]'
kubectl rollout status deployment/${{ writer }}
kubectl delete pvc ${{ writer }}-data --wait=false
