# step: field
edit() { kubectl get crd ${{ crd }} -o json | jq "(.spec.versions[] | select(.name == \"v1\")) |= ($1)" | kubectl replace -f -; }
edit '.schema.openAPIV3Schema.properties.spec.properties.retentionDays =
  {type: "integer", minimum: 0, exclusiveMinimum: true, maximum: ${{ most }}, default: ${{ usual }}}'

# step: column
edit '.additionalPrinterColumns = [{name: "RETENTION", type: "string", jsonPath: ".spec.retentionDays"}]'

# step: object
kubectl wait --for=jsonpath='{.spec.retentionDays}' ${{ crd }}/${{ streams[0] }}
kubectl get ${{ crd }} ${{ streams[0] }} -o json | jq '.spec.retentionDays = ${{ days }}' | kubectl replace -f -

# step: access
kubectl create role ${{ account }} --verb=get,list,watch --resource=${{ crd }} --dry-run=client -o json |
  jq '.rules += [.rules[0] | .resources = ["logstreams/status"] | .verbs = ["update"]]' | kubectl create -f -
kubectl create rolebinding ${{ account }} --role=${{ account }} --user=system:serviceaccount:${{ namespace }}:${{ account }}
