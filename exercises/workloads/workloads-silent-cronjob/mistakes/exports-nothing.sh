# fails: timetable/starts trial/exported

# step: timetable
kubectl patch cronjob ${{ cronjob }} --patch '{"spec": {"schedule": "${{ minute }} ${{ hour }} * * 1-5", "concurrencyPolicy": "Forbid"}}'

# step: trial
kubectl set env cronjob/${{ cronjob }} TABLES=/dev/null
kubectl create job ${{ trial }} --from=cronjob/${{ cronjob }}
kubectl wait --for=condition=Complete job/${{ trial }} --timeout=90s
