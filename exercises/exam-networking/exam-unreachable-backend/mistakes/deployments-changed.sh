# The application gets another ConfigMap, and the URL is typed into the client's Deployment.
# fails: pod/rest pod/lasting client/rest client/url

# step: pod
kubectl -n ${{ far }} get configmap ${{ api }} -o json |
  jq '.metadata = {name: "open"} | .data[] |= sub("127.0.0.1:"; "")' | kubectl -n ${{ far }} create -f -
kubectl -n ${{ far }} patch deployment ${{ api }} --patch '
spec: {template: {spec: {volumes: [{name: conf, configMap: {name: open}}]}}}'
kubectl -n ${{ far }} rollout status deployment/${{ api }}

# step: client
kubectl -n ${{ ns }} set env deployment/${{ client }} BACKEND_URL=http://${{ api }}.${{ far }}:${{ front }}
