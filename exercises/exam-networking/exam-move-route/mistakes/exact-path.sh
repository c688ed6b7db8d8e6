# The Secret is moved and not copied, the new path is exact, and the old Service stays.
# fails: secret/rest route/ingress route/moved clean/deleted

# step: secret
kubectl -n ${{ ns }} get secret ${{ secret }} -o yaml | sed 's/namespace: ${{ ns }}$/namespace: ${{ far }}/' |
  kubectl create -f -
kubectl -n ${{ ns }} delete secret ${{ secret }}

# step: route
kubectl -n ${{ ns }} patch ingress ${{ site }} --type=json --patch '[{op: remove, path: /spec/rules/0/http/paths/1}]'
kubectl -n ${{ far }} create ingress ${{ app }} --class=nginx --rule='${{ host }}/${{ app }}=${{ app }}:80'

# step: clean
kubectl -n ${{ ns }} delete deployment ${{ app }}
