# step: list
kubectl get pods -o json | jq -r '.items[] | select(.status.reason) | [.status.reason, .metadata.name, .status.message] | @tsv' > evicted.txt

# step: culprit
echo ${{ first }} > directory.txt
echo deployment.apps/${{ apps[0] }} > culprit.txt

# step: repair
kubectl get deployment ${{ apps[0] }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec |= (
  .volumes = [{name: "scratch", emptyDir: {sizeLimit: "0.0625Gi"}}]
  | .containers[0] |= (.volumeMounts = [{name: "scratch", mountPath: "/data/"}] | .env[0].value = "warn"))' |
  kubectl replace --force --cascade=foreground -f -
ssh worker-1 truncate -s 0 /var/lib/shop/${{ first }}/trace.log
kubectl delete pods --field-selector=status.phase=Failed
