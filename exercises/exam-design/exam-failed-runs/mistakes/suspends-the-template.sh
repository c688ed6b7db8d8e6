# Only the last line is saved. The CronJob still creates Jobs, which are suspended.
# fails: broken/log broken/suspended broken/rest

# step: broken
kubectl logs job/${{ broken }}-last --tail=1 > report-runs/error.log
kubectl patch cronjob ${{ broken }} --patch '{"spec": {"jobTemplate": {"spec": {"suspend": true}}}}'
