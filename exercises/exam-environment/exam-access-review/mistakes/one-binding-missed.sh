# fails: revoke/revoked

# step: revoke
kubectl patch rolebinding ${{ grants[2] }} --type=json --patch '[{"op": "remove", "path": "/subjects/1"}]'
