# step: tls
kubectl create secret generic ${{ secret }} --type=kubernetes.io/tls \
  --from-file=tls.crt=ingress-tls-and-rewrite/site.crt --from-file=tls.key=ingress-tls-and-rewrite/site.key
kubectl delete ingress ${{ site }}
kubectl create ingress ${{ site }} --rule='${{ host }}/*=${{ site }}:80,tls=${{ secret }}'

# step: rewrite
# The site's own path gets a second group too, so the rewrite leaves it as it is.
kubectl patch ingress ${{ site }} --type=merge --patch '
metadata:
  annotations:
    nginx.ingress.kubernetes.io/rewrite-target: /$2
spec:
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /()(.*)
            pathType: ImplementationSpecific
            backend: {service: {name: ${{ site }}, port: {name: http}}}
          - path: /${{ tool }}(/|$)(.*)
            pathType: ImplementationSpecific
            backend: {service: {name: ${{ tool }}, port: {name: http}}}'
