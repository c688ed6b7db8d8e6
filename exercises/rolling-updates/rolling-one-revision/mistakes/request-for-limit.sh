# fails: release/changes

# step: release
kubectl set env deployment/${{ app }} ${{ stray }}- REGION=${{ region }}
kubectl set image deployment/${{ app }} app=lab.test/app:${{ tag }}
kubectl set resources deployment/${{ app }} --requests=memory=32Mi
kubectl rollout resume deployment/${{ app }}
