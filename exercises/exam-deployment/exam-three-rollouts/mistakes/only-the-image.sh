# The reason is saved in place of the message, only the image goes back, and the paused Deployment is edited.
# fails: report/message back/template start/rest start/finished

# step: report
mkdir -p rollout-report
echo ${{ failed }} > rollout-report/name.txt
echo ProgressDeadlineExceeded > rollout-report/message.txt

# step: back
kubectl set image deployment/${{ failed }} main=busybox:1.36

# step: start
kubectl set env deployment/${{ paused }} START=now
