# step: ephemeral
# At a terminal, add -it and leave out the command, to get a shell.
kubectl debug ${{ api }} -n ${{ namespace }} --image=busybox:1.37 --target=api --profile=general -c look \
  -- cat /proc/1/environ
kubectl wait pod/${{ api }} -n ${{ namespace }} --timeout=90s \
  --for=jsonpath='{.status.ephemeralContainerStatuses[0].state.terminated.reason}'=Completed
kubectl logs ${{ api }} -n ${{ namespace }} -c look | tr '\0' '\n' | sed -n 's/^SHARD=//p' > live-shard.txt

# step: copy
kubectl debug ${{ loader }} -n ${{ namespace }} --copy-to=${{ copy }} --container=main --profile=general -- sleep 86400
kubectl wait --for=condition=Ready pod/${{ copy }} -n ${{ namespace }} --timeout=90s
kubectl exec ${{ copy }} -n ${{ namespace }} -c main -- cat /work/batch > batch-size.txt
