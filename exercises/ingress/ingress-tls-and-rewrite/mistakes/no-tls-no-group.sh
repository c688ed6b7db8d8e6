# The Secret is never named, and a rewrite with no group turns every path into the same one.
# A Service is changed too.
# fails: tls/rest tls/secret tls/certificate tls/redirect rewrite/below

# step: tls
kubectl create secret tls ${{ secret }} --cert=ingress-tls-and-rewrite/site.crt --key=ingress-tls-and-rewrite/site.key
kubectl patch service ${{ site }} --patch '{"spec": {"ports": [{"name": "https", "port": 443, "targetPort": "http"}]}}'

# step: rewrite
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ tool }}
  annotations:
    nginx.ingress.kubernetes.io/use-regex: "true"
    nginx.ingress.kubernetes.io/rewrite-target: /
spec:
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /${{ tool }}(/|$)
            pathType: ImplementationSpecific
            backend: {service: {name: ${{ tool }}, port: {name: http}}}
END
