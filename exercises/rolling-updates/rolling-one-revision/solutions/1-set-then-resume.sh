# step: rules
kubectl patch deployment ${{ app }} --patch '
spec:
  revisionHistoryLimit: ${{ keep }}
  minReadySeconds: ${{ steady }}
  progressDeadlineSeconds: ${{ deadline * 60 }}'

# step: release
# The template has one variable that the running revision lacks.
kubectl rollout history deployment/${{ app }} --revision=${{ current }}
kubectl set env deployment/${{ app }} --list
kubectl set env deployment/${{ app }} ${{ stray }}- REGION=${{ region }}
kubectl set image deployment/${{ app }} app=lab.test/app:${{ tag }}
kubectl set resources deployment/${{ app }} --limits=memory=${{ memory }}
kubectl rollout resume deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
