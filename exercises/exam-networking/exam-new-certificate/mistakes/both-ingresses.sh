# The new host is not listed under TLS, and the other Ingress gets the new Secret too.
# fails: ingress/rest ingress/tls

# step: ingress
kubectl -n ${{ ns }} patch ingress ${{ ingresses[0] }} --type=json --patch '
- {op: copy, from: /spec/rules/0, path: /spec/rules/-}
- {op: replace, path: /spec/rules/1/host, value: www.${{ host }}}'
for name in ${{ ingresses | join(" ") }}; do
  kubectl -n ${{ ns }} patch ingress $name --type=json \
    --patch '[{op: replace, path: /spec/tls/0/secretName, value: ${{ secret }}}]'
done
