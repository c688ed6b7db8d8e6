# The account is changed after the Pod got its token. The Deployment's next pod will get none.
# fails: identity/known no-token/others-keep-token no-token/unmounted

# step: no-token
kubectl run ${{ pod }} --image=nginx:1.27 --overrides='{"spec": {"serviceAccountName": "${{ account }}"}}'
kubectl wait --for=condition=Ready pod/${{ pod }} --timeout=90s
kubectl patch serviceaccount ${{ account }} --patch '{"automountServiceAccountToken": false}'
