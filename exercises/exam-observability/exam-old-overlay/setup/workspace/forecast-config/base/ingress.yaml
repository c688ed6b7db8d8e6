apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: forecast
spec:
  ingressClassName: nginx
  rules:
    - host: test-${{ host }}
      http:
        paths:
          - path: /
            backend:
              serviceName: forecast
              servicePort: 80
