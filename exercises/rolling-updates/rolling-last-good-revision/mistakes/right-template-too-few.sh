# The right revision, but one pod short.
# fails: back/same-deployment back/settled

# step: back
kubectl rollout undo deployment/${{ app }} --to-revision=${{ good }}
kubectl scale deployment ${{ app }} --replicas=1
kubectl rollout status deployment/${{ app }}
