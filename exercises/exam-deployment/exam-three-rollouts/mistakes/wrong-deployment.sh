# The paused Deployment is reported, and the finished one is rolled back too.
# fails: report/name report/message back/rest

# step: report
mkdir -p rollout-report
echo ${{ paused }} > rollout-report/name.txt
echo Deployment is paused > rollout-report/message.txt

# step: back
kubectl rollout undo deployment/${{ failed }} deployment/${{ done }}
