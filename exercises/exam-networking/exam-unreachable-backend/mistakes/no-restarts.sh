# Both ConfigMaps are right, but no Pod has read them. The Service still forwards UDP.
# fails: pod/listens service/port client/works

# step: pod
kubectl -n ${{ far }} get configmap ${{ api }} -o yaml | sed 's/listen 127.0.0.1:/listen /' | kubectl replace -f -

# step: service
kubectl -n ${{ far }} patch service ${{ api }} --type=json --patch '
- {op: replace, path: /spec/ports/0/targetPort, value: ${{ port }}}'

# step: client
kubectl -n ${{ ns }} patch configmap ${{ client }}-settings --patch '
data:
  BACKEND_URL: http://${{ api }}.${{ far }}:${{ front }}'
