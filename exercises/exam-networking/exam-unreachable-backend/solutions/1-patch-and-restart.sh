# step: pod
kubectl -n ${{ far }} get configmap ${{ api }} -o yaml | sed 's/listen 127.0.0.1:/listen /' | kubectl replace -f -
kubectl -n ${{ far }} rollout restart deployment/${{ api }}
kubectl -n ${{ far }} rollout status deployment/${{ api }}

# step: service
kubectl -n ${{ far }} patch service ${{ api }} --type=merge --patch '
spec:
  ports: [{port: ${{ front }}, targetPort: ${{ port }}, protocol: TCP}]'

# step: client
kubectl -n ${{ ns }} patch configmap ${{ client }}-settings --patch '
data:
  BACKEND_URL: http://${{ api }}.${{ far }}:${{ front }}'
kubectl -n ${{ ns }} rollout restart deployment/${{ client }}
kubectl -n ${{ ns }} rollout status deployment/${{ client }}
