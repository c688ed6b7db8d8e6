# The answer names the Job, and the limit is put on the Pod.
# fails: slow/name slow/limit slow/rest

# step: slow
mkdir -p report-runs
echo ${{ slow }}-last > report-runs/timed-out.txt
kubectl patch cronjob ${{ slow }} --patch '{"spec": {"jobTemplate": {"spec": {"template": {"spec": {"activeDeadlineSeconds": ${{ limit }}}}}}}}'
