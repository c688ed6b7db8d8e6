# The deadline for starting is not a limit for running. One history limit is missing.
# fails: limits/history limits/job-limits run/complete

# step: limits
kubectl patch cronjob ${{ cronjob }} --patch '{"spec": {"successfulJobsHistoryLimit": ${{ kept }},
  "startingDeadlineSeconds": ${{ deadline }}, "jobTemplate": {"spec": {"backoffLimit": 0}}}}'
