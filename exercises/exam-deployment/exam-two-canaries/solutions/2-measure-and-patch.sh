# step: find
mkdir -p canary-trial
for canary in ${{ listed[0] }} ${{ listed[1] }}; do
  address=$(kubectl get pods -l canary=$canary -o jsonpath='{.items[0].status.podIP}')
  if curl -s -w '\n%{http_code}\n' "$address:8080/?n=[1-6]" | grep -x 500; then
    kubectl get deployment ${{ app }}-$canary -o name > canary-trial/failing.txt
  fi
done

# step: promote
kubectl patch deployment ${{ app }} \
  -p '{"spec": {"replicas": 2, "template": {"spec": {"containers": [{"name": "api", "image": "lab.test/app:${{ tags[1] }}"}]}}}}'
kubectl rollout status deployment/${{ app }}

# step: remove
kubectl delete deployment/${{ app }}-${{ names[0] }} deployment/${{ app }}-${{ names[1] }}
kubectl delete secrets --field-selector 'metadata.name!=${{ secrets[2] }}'
