# step: service
kubectl -n ${{ far }} expose deployment ${{ app }}-v2 --name=${{ app }} --port=80 --target-port=${{ port }}

# step: secret
kubectl -n ${{ ns }} get secret ${{ secret }} -o yaml | sed 's/namespace: ${{ ns }}$/namespace: ${{ far }}/' |
  kubectl create -f -

# step: route
kubectl -n ${{ ns }} patch ingress ${{ site }} --type=json --patch '[{op: remove, path: /spec/rules/0/http/paths/1}]'
kubectl -n ${{ far }} create ingress ${{ app }} --class=nginx \
  --rule='${{ host }}/${{ app }}*=${{ app }}:80,tls=${{ secret }}'

# step: clean
kubectl -n ${{ ns }} delete deployment,service ${{ app }}
