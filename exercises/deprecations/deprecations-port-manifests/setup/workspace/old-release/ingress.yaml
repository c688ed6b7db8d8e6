apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  ingressClassName: nginx
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /api
            backend:
              serviceName: ${{ app }}
              servicePort: ${{ port }}
