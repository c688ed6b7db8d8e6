# The Secret is a generic one, the new host has no rule, and the wrong Secret is deleted.
# fails: secret/certificate ingress/routes clean/rest clean/deleted

# step: secret
kubectl -n ${{ ns }} create secret generic ${{ secret }} --from-file=new-certificate

# step: ingress
kubectl -n ${{ ns }} patch ingress ${{ ingresses[0] }} --type=merge --patch '
spec: {tls: [{hosts: [${{ host }}, www.${{ host }}], secretName: ${{ secret }}}]}'

# step: clean
kubectl -n ${{ ns }} delete secret ${{ old[1] }}
