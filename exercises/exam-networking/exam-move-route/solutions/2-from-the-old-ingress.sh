# step: service
kubectl -n ${{ far }} create service clusterip ${{ app }} --tcp=80:http
kubectl -n ${{ far }} set selector service ${{ app }} app=${{ app }}-v2

# step: secret
for key in crt key; do
  kubectl -n ${{ ns }} get secret ${{ secret }} -o jsonpath="{.data.tls\.$key}" | base64 -d > /tmp/copy.$key
done
kubectl -n ${{ far }} create secret tls ${{ secret }} --cert=/tmp/copy.crt --key=/tmp/copy.key

# step: route
old=$(kubectl -n ${{ ns }} get ingress ${{ site }} -o json)
jq 'del(.metadata.resourceVersion, .spec.rules[0].http.paths[1])' <<< "$old" | kubectl replace -f -
jq '.metadata = {name: "${{ app }}", namespace: "${{ far }}"} | del(.status, .spec.rules[0].http.paths[0])' <<< "$old" |
  kubectl create -f -

# step: clean
kubectl -n ${{ ns }} delete deployment/${{ app }} service/${{ app }} configmap/${{ app }}
