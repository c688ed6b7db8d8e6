# step: timetable
kubectl get cronjob ${{ cronjob }} -o json |
  jq '.spec += {schedule: "${{ minute }} 0${{ hour }} ? * MON-wed,4,5", concurrencyPolicy: "Forbid"} | del(.spec.suspend)' |
  kubectl replace --force -f -

# step: trial
kubectl patch cronjob ${{ cronjob }} --type=json --patch '[{"op": "add",
  "path": "/spec/jobTemplate/spec/template/spec/volumes/0/configMap/items", "value": [{"key": "tables.list", "path": "tables.conf"}]}]'
kubectl get cronjob ${{ cronjob }} -o json |
  jq '{apiVersion, kind: "Job", metadata: {name: "${{ trial }}"}, spec: .spec.jobTemplate.spec}' | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ trial }} --timeout=90s
