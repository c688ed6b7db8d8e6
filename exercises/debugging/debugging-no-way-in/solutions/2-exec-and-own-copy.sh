# step: ephemeral
kubectl debug ${{ api }} --image=alpine --target=api -c tools -- sleep 3600
kubectl wait pod/${{ api }} --timeout=90s \
  --for=jsonpath='{.status.ephemeralContainerStatuses[0].state.running.startedAt}'
kubectl exec ${{ api }} -c tools -- cat /proc/1/environ | tr '\0' '\n' | grep ^SHARD= > live-shard.txt

# step: copy
kubectl get pod ${{ loader }} -o json | jq '.metadata = {name: "${{ copy }}"}
  | .spec.containers[0] += {command: ["sh"], stdin: true, tty: true}' | kubectl create -f -
kubectl wait --for=condition=Ready pod/${{ copy }} --timeout=90s
kubectl exec ${{ copy }} -c main -- cat /work/batch > batch-size.txt
