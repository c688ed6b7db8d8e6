# fails: timetable/schedule timetable/no-overlap trial/lasting

# step: timetable
kubectl patch cronjob ${{ cronjob }} --patch '{"spec": {"schedule": "${{ minute }} ${{ hour }} * * 0-4",
  "suspend": false, "concurrencyPolicy": "Replace"}}'

# step: trial
kubectl create job ${{ trial }} --from=cronjob/${{ cronjob }} --dry-run=client -o yaml |
  sed 's|/etc/export/tables.conf|/etc/export/tables.list|' | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ trial }} --timeout=90s
