# The domain's path is exact, and only the subdomain of the example has a rule.
# fails: ingress/rules ingress/domain ingress/subdomains

# step: ingress
kubectl -n ${{ ns }} create ingress ${{ name }} --class=nginx \
  --rule='${{ domain }}/=${{ app }}-svc:${{ front }}' --rule='first.${{ domain }}/*=${{ app }}-svc:${{ front }}'
