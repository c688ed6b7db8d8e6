# step: timetable
kubectl -n ${{ namespace }} patch cronjob ${{ cronjob }} --patch '
spec:
  schedule: "${{ minute }} ${{ hour }} * * 1-5"
  suspend: false
  concurrencyPolicy: Forbid'

# step: trial
# The failed pod's log names tables.conf, and the ConfigMap's key is tables.list.
kubectl -n ${{ namespace }} set env cronjob/${{ cronjob }} TABLES=/etc/export/tables.list
kubectl -n ${{ namespace }} create job ${{ trial }} --from=cronjob/${{ cronjob }}
kubectl -n ${{ namespace }} wait --for=condition=Complete job/${{ trial }} --timeout=90s
