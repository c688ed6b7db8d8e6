# The previous revision is taken to be good, and its stuck pod is scaled away.
# fails: find/revision back/same-deployment back/template

# step: find
echo ${{ good + bad - 1 }} > ~/last-good-revision.txt

# step: back
kubectl rollout undo deployment/${{ app }}
kubectl scale deployment ${{ app }} --replicas=0
