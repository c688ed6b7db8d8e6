# step: report
kubectl describe deployments -n ${{ namespace }} | grep -E '^Name:|Progressing'
mkdir -p /home/learner/rollout-report
echo ${{ failed }} > /home/learner/rollout-report/name.txt
kubectl get deployment ${{ failed }} -n ${{ namespace }} \
  -o jsonpath='{.status.conditions[?(@.type=="Progressing")].message}' > /home/learner/rollout-report/message.txt

# step: back
kubectl rollout undo deployment/${{ failed }} -n ${{ namespace }}

# step: start
kubectl rollout resume deployment/${{ paused }} -n ${{ namespace }}
kubectl rollout status deployment/${{ paused }} -n ${{ namespace }}
