# The default account is given the Role, and the other account's setting is turned over.
# fails: forbidden/no-new-rights forbidden/least no-token/account-kept

# step: forbidden
kubectl create rolebinding extra --role=${{ roles[1] }} --serviceaccount=${{ namespace }}:default

# step: no-token
kubectl patch serviceaccount ${{ accounts[3] }} --patch '{"automountServiceAccountToken": true}'
kubectl rollout restart deployment/${{ loader }}
kubectl rollout status deployment/${{ loader }}
