# step: find
kubectl get pods -o wide -n ${{ namespace }}
# Send a few requests to the address of each canary Pod.
for canary in ${{ listed[0] }} ${{ listed[1] }}; do
  address=$(kubectl get pods -l canary=$canary -o jsonpath='{.items[0].status.podIP}' -n ${{ namespace }})
  for _ in 1 2 3 4; do curl -s -o /dev/null -w "$canary %{http_code}\n" $address:8080; done
done
mkdir -p /home/learner/canary-trial
echo ${{ app }}-${{ names[0] }} > /home/learner/canary-trial/failing.txt

# step: promote
kubectl get deployments -o wide -n ${{ namespace }}
kubectl set image deployment/${{ app }} api=lab.test/app:${{ tags[1] }} -n ${{ namespace }}
kubectl scale deployment ${{ app }} --replicas=2 -n ${{ namespace }}
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}

# step: remove
kubectl describe deployments -n ${{ namespace }} | grep -E '^Name:|Secret'
kubectl delete deployment ${{ app }}-${{ listed[0] }} ${{ app }}-${{ listed[1] }} -n ${{ namespace }}
kubectl delete secret ${{ secrets[0] }} ${{ secrets[1] }} -n ${{ namespace }}
