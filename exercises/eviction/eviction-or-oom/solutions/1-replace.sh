# step: classify
for pod in basket mailer search; do
  kubectl get pod $pod -o json |
    jq -r '.status.reason // (.status.containerStatuses[0].lastState.terminated.reason | select(. == "OOMKilled")) // "neither"' > $pod.txt
done

# step: mend
kubectl get pod ${{ pods[0] }} -o yaml | yq '.spec.containers[0].resources = {"limits": {"memory": "256Mi"}}' > pod.yml
kubectl replace --force -f pod.yml
