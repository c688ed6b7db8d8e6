# step: field
# v1 is the second version in the list.
kubectl patch crd ${{ crd }} --type=json --patch '
- op: add
  path: /spec/versions/1/schema/openAPIV3Schema/properties/spec/properties/retentionDays
  value: {type: integer, minimum: 1, maximum: ${{ most }}, default: ${{ usual }}}'

# step: column
kubectl patch crd ${{ crd }} --type=json --patch '
- op: add
  path: /spec/versions/1/additionalPrinterColumns
  value: [{name: Retention, type: integer, jsonPath: .spec.retentionDays}]'

# step: object
kubectl -n ${{ namespace }} wait --for=jsonpath='{.spec.retentionDays}' logstream/${{ streams[0] }}
kubectl -n ${{ namespace }} patch logstream ${{ streams[0] }} --type=merge --patch 'spec: {retentionDays: ${{ days }}}'

# step: access
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ${{ account }}
rules:
  - apiGroups: [${{ group }}]
    resources: [logstreams]
    verbs: [get, list, watch]
  - apiGroups: [${{ group }}]
    resources: [logstreams/status]
    verbs: [update]
EOF
kubectl -n ${{ namespace }} create rolebinding ${{ account }} --role=${{ account }} --serviceaccount=${{ namespace }}:${{ account }}
