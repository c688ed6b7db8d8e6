# The default class, ports by name, and one host in two rules.

# step: routes
kubectl apply -f - <<'END'
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ name }}
spec:
  rules:
${% for host, path, type, service in [
  (status, exact, "Exact", "monitor"), (www, prefix ~ "/", "Prefix", api), (www, "/", "Prefix", site),
] %}
    - host: ${{ host }}
      http:
        paths:
          - path: ${{ path }}
            pathType: ${{ type }}
            backend:
              service: {name: ${{ service }}, port: {name: http}}
${% endfor %}
END
