# question: first-lines
kubectl apply -f - <<'END'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: relays.mail.example.com}
spec:
  group: mail.example.com
  scope: Namespaced
  names: {kind: Relay, plural: relays, shortNames: [rly]}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {port: {type: integer}}}
END
timeout 60 sh -c 'until kubectl api-resources | grep relays && kubectl explain relays; do sleep 0.5; done'

# question: patch-type
kubectl apply -f - <<'END'
apiVersion: mail.example.com/v1beta1
kind: Relay
metadata: {name: outbound}
spec: {port: 25}
END
