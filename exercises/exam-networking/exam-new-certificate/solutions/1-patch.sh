# step: secret
kubectl -n ${{ ns }} create secret tls ${{ secret }} --cert=new-certificate/renewed.crt \
  --key=new-certificate/renewed.key

# step: ingress
kubectl -n ${{ ns }} describe ingresses
kubectl -n ${{ ns }} patch ingress ${{ ingresses[0] }} --type=json --patch '
- {op: copy, from: /spec/rules/0, path: /spec/rules/-}
- {op: replace, path: /spec/rules/1/host, value: www.${{ host }}}
- {op: add, path: /spec/tls/0/hosts/-, value: www.${{ host }}}
- {op: replace, path: /spec/tls/0/secretName, value: ${{ secret }}}'

# step: clean
kubectl -n ${{ ns }} delete secret ${{ old[0] }}
