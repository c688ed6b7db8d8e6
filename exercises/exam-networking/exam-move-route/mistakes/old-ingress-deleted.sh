# The Service has the old port, the Secret is encoded twice, and the whole old Ingress is deleted.
# fails: service/rest service/answers secret/copy route/site route/moved

# step: service
kubectl -n ${{ far }} label deployment ${{ app }}-v2 exposed=true
kubectl -n ${{ far }} expose deployment ${{ app }}-v2 --name=${{ app }} --port=80 --target-port=8080

# step: secret
kubectl -n ${{ far }} create secret generic ${{ secret }} --type=kubernetes.io/tls \
  --from-literal=tls.crt="$(kubectl -n ${{ ns }} get secret ${{ secret }} -o jsonpath='{.data.tls\.crt}')" \
  --from-literal=tls.key="$(kubectl -n ${{ ns }} get secret ${{ secret }} -o jsonpath='{.data.tls\.key}')"

# step: route
kubectl -n ${{ ns }} delete ingress ${{ site }}
kubectl -n ${{ far }} create ingress ${{ app }} --class=nginx \
  --rule='${{ host }}/${{ app }}*=${{ app }}:80,tls=${{ secret }}'
