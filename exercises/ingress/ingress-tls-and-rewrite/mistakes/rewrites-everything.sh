# The old annotation is left, and the new one applies to the site's path too.
# fails: tls/redirect rewrite/site-unchanged

# step: tls
kubectl create secret tls ${{ secret }} --cert=ingress-tls-and-rewrite/site.crt --key=ingress-tls-and-rewrite/site.key
kubectl patch ingress ${{ site }} --patch '{"spec": {"tls": [{"hosts": ["${{ host }}"], "secretName": "${{ secret }}"}]}}'

# step: rewrite
kubectl annotate ingress ${{ site }} nginx.ingress.kubernetes.io/use-regex=true 'nginx.ingress.kubernetes.io/rewrite-target=/$2'
kubectl patch ingress ${{ site }} --type=json --patch '
- op: add
  path: /spec/rules/0/http/paths/-
  value:
    path: /${{ tool }}(/|$)(.*)
    pathType: ImplementationSpecific
    backend: {service: {name: ${{ tool }}, port: {name: http}}}'
