# The Deployment is made smaller, and the new revision inherits the old cause.
# fails: limits/size release/finished release/cause

# step: release
kubectl scale deployment ${{ app }} --replicas=1
kubectl set image deployment/${{ app }} ${{ container }}=lab.test/app:${{ tag }}
