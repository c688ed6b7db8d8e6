# step: pod
kubectl -n ${{ far }} get configmap ${{ api }} -o yaml | sed 's/127.0.0.1/0.0.0.0/' | kubectl replace -f -
kubectl -n ${{ far }} delete pods -l app=${{ api }}
kubectl -n ${{ far }} wait --for=condition=Ready pods -l app=${{ api }}

# step: service
kubectl -n ${{ far }} delete service ${{ api }}
kubectl -n ${{ far }} expose deployment ${{ api }} --port=${{ front }} --target-port=http

# step: client
kubectl -n ${{ ns }} create configmap ${{ client }}-settings --dry-run=client -o yaml \
  --from-literal=BACKEND_URL=http://${{ api }}.${{ far }}.svc.cluster.local:${{ front }}/ | kubectl replace -f -
kubectl -n ${{ ns }} delete pods -l app=${{ client }}
kubectl -n ${{ ns }} wait --for=condition=Ready pods -l app=${{ client }}
