# step: pending
kubectl get deployment ${{ waiting }} -o yaml | sed 's/${{ request }}Gi/${{ request }}M/' | kubectl replace --force -f -
kubectl rollout status deployment/${{ waiting }}

# step: killed
kubectl get deployment ${{ dying }} -o json | jq '.metadata = {name: .metadata.name} | .spec.template.spec.containers |=
  (map(if .env then .resources = {limits: {memory: "100M"}} else . end) | reverse)' | kubectl replace -f -
kubectl rollout status deployment/${{ dying }}
