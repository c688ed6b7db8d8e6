# step: define
kubectl apply -f - <<EOF
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ${{ plural }}.${{ group }}
spec:
  group: ${{ group }}
  scope: Namespaced
  names:
    kind: ${{ kind }}
    plural: ${{ plural }}
    shortNames: [${{ short }}]
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [crop]
              properties:
                crop: {type: string}
                trays: {type: integer, minimum: 1, maximum: ${{ most }} }
                light: {type: string, enum: [sun, shade]}
EOF
until kubectl get ${{ plural }}.${{ group }} -n ${{ namespace }}; do sleep 1; done

# step: object
kubectl apply -f - <<EOF
apiVersion: ${{ group }}/v1
kind: ${{ kind }}
metadata:
  name: ${{ name }}
  namespace: ${{ namespace }}
spec:
  crop: ${{ crop }}
  trays: ${{ trays }}
  light: shade
EOF
