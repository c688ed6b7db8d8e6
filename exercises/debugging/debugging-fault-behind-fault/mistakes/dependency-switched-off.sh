# fails: ready/uses-backend

# step: ready
kubectl set env deployment/${{ app }} -c app DEPENDENCY_URL=
kubectl rollout status deployment/${{ app }}
