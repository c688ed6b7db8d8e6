# step: secret
kubectl -n ${{ ns }} create secret generic ${{ secret }} --type=kubernetes.io/tls \
  --from-file=tls.crt=new-certificate/renewed.crt --from-file=tls.key=new-certificate/renewed.key

# step: ingress
kubectl -n ${{ ns }} get ingress ${{ ingresses[0] }} -o json | jq 'del(.metadata.resourceVersion) |
  .spec.rules = [.spec.rules[0] | (.host |= "www." + .), .] |
  .spec.tls = [.spec.rules[] | {hosts: [.host], secretName: "${{ secret }}"}]' | kubectl replace -f -

# step: clean
kubectl -n ${{ ns }} delete secret/${{ old[0] }}
