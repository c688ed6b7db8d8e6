# step: find
# One ReplicaSet has Ready pods. Its annotations give its revision.
kubectl get replicasets
kubectl describe replicasets | grep -E '^Name:|/revision:'
echo ${{ good }} > ~/last-good-revision.txt

# step: back
kubectl rollout undo deployment/${{ app }} --to-revision=${{ good }}
kubectl rollout status deployment/${{ app }}
