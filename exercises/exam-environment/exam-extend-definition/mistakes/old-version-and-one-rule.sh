# fails: field/rules field/default column/shown object/set access/nothing-more

# step: field
kubectl patch crd ${{ crd }} --type=json --patch '
- op: add
  path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/retentionDays
  value: {type: integer, minimum: 1, maximum: ${{ most }}, default: ${{ usual }}}'

# step: column
kubectl patch crd ${{ crd }} --type=json --patch '
- op: add
  path: /spec/versions/0/additionalPrinterColumns
  value: [{name: Retention, type: integer, jsonPath: .spec.retentionDays}]'

# step: object
kubectl patch logstream ${{ streams[0] }} --type=merge --patch 'spec: {retentionDays: ${{ days }}}'

# step: access
kubectl create role ${{ account }} --verb=get,list,watch,update --resource=logstreams,logstreams/status
kubectl create rolebinding ${{ account }} --role=${{ account }} --serviceaccount=${{ namespace }}:${{ account }}
