# fails: identity/named binding/granted switch/own-token revoke/others-kept

# step: identity
mkdir -p old-token
echo default > old-token/account.txt

# step: binding
kubectl -n ${{ shared }} patch rolebinding ${{ account }} --type=json \
  --patch '[{"op": "replace", "path": "/subjects/0/namespace", "value": "${{ namespace }}"}]'

# step: switch
kubectl patch deployment ${{ app }} --patch '
spec: {template: {spec: {serviceAccountName: ${{ account }}, containers: [{name: app, volumeMounts: null}], volumes: null}}}'

# step: revoke
kubectl delete secret ${{ secrets[0] }} ${{ secrets[1] }}
