# The file is copied by hand, so the next Pod will not have it.
# fails: files/new-pods

# step: files
kubectl patch deployment ${{ site }} --type=json --patch '
- {op: replace, path: /spec/template/spec/containers/0/volumeMounts/0/mountPath, value: /extra}'
kubectl rollout status deployment/${{ site }}
for pod in $(kubectl get pods -l app=${{ site }} -o json | jq -r '.items[].metadata | select(.deletionTimestamp | not).name'); do
  kubectl exec $pod -- cp /extra/robots.txt /usr/share/nginx/html/
done
