# step: first
kubectl delete pod ${{ pods[0] }}
kubectl run ${{ pods[0] }} --image=docker.io/library/nginx:1.27

# step: second
kubectl get pod ${{ pods[1] }} -o json | jq 'del(.spec.nodeSelector)
  | .spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms =
    [{matchExpressions: [{key: "kubernetes.io/os", operator: "In", values: ["linux"]}]}]' | kubectl replace --force -f -

# step: third
kubectl get pod ${{ pods[2] }} -o json |
  jq '.spec.containers[0] |= (.args = .command | .command = ["sh", "-c"])' | kubectl replace --force -f -
kubectl wait --for=condition=Ready pod --all --timeout=90s
