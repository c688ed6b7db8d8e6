# The account mounts no token, even for the Deployment; and the Pod runs as default.
# fails: identity/known no-token/others-keep-token no-token/pod

# step: identity
kubectl create serviceaccount ${{ account }}
kubectl patch serviceaccount ${{ account }} --patch '{"automountServiceAccountToken": false}'
kubectl set serviceaccount deployment/${{ app }} ${{ account }}
kubectl rollout status deployment/${{ app }}

# step: no-token
kubectl run ${{ pod }} --image=nginx:1.27 --overrides='{"spec": {"automountServiceAccountToken": false}}'
