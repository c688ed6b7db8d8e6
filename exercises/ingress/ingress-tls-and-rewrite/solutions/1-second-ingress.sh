# step: tls
kubectl create secret tls ${{ secret }} --cert=ingress-tls-and-rewrite/site.crt --key=ingress-tls-and-rewrite/site.key
kubectl patch ingress ${{ site }} --patch '
spec:
  tls:
    - hosts: [${{ host }}]
      secretName: ${{ secret }}'
kubectl annotate ingress ${{ site }} nginx.ingress.kubernetes.io/ssl-redirect-

# step: rewrite
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ tool }}
  annotations:
    nginx.ingress.kubernetes.io/use-regex: "true"
    nginx.ingress.kubernetes.io/rewrite-target: /$2
spec:
  ingressClassName: nginx
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /${{ tool }}(/|$)(.*)
            pathType: ImplementationSpecific
            backend:
              service: {name: ${{ tool }}, port: {number: ${{ tool_port }}}}
END
