# fails: release/rolled-out

# step: release
kubectl set env deployment/${{ app }} ${{ stray }}- REGION=${{ region }}
kubectl set image deployment/${{ app }} app=lab.test/app:${{ tag }}
kubectl set resources deployment/${{ app }} --limits=memory=${{ memory }}
