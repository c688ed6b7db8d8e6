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
              x-kubernetes-validations:
                - rule: has(self.crop)
                - rule: "!has(self.trays) || (self.trays > 0 && self.trays <= ${{ most }})"
              properties:
                crop: {type: string}
                trays: {type: integer}
                light: {type: string, pattern: "^(sun|shade)$", default: shade}
EOF
until kubectl get ${{ plural }}.${{ group }} -n ${{ namespace }}; do sleep 1; done
kubectl patch crd ${{ plural }}.${{ group }} --type=merge \
  --patch '{"spec": {"names": {"shortNames": ["xyz", "${{ short }}"]}}}'

# step: object
jq -n '{apiVersion: "${{ group }}/v1", kind: "${{ kind }}", metadata: {name: "${{ name }}"},
  spec: {trays: ${{ trays }}, crop: "${{ crop }}"}}' | kubectl create -f -
