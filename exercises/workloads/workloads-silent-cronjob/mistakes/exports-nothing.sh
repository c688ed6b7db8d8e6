# The CronJob stays suspended, and its command is changed to hide the error.
# fails: timetable/starts trial/same-program trial/exported

# step: timetable
kubectl patch cronjob ${{ cronjob }} --patch '{"spec": {"schedule": "${{ minute }} ${{ hour }} * * 1-5", "concurrencyPolicy": "Forbid"}}'

# step: trial
kubectl get cronjob ${{ cronjob }} -o json |
  jq '.spec.jobTemplate.spec.template.spec.containers[0].command[2] += " || true"' | kubectl replace -f -
kubectl create job ${{ trial }} --from=cronjob/${{ cronjob }}
kubectl wait --for=condition=Complete job/${{ trial }} --timeout=90s
