# step: service
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: v1
kind: Service
metadata: {name: ${{ app }}-svc}
spec:
  selector: {app: ${{ app }}}
  ports: [{name: web, port: ${{ front }}, targetPort: http}]
END

# step: ingress
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: ${{ name }}}
spec:
  ingressClassName: nginx
  rules:
${% for host in ["*." ~ domain, domain] %}
    - host: "${{ host }}"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: ${{ app }}-svc, port: {name: web}}}
${% endfor %}
END
