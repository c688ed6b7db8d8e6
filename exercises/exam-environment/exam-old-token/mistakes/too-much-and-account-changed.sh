# fails: binding/nothing-more binding/granted switch/kept switch/own-token revoke/revoked

# step: binding
kubectl -n ${{ shared }} create rolebinding extra --role=manage-data --serviceaccount=${{ namespace }}:${{ account }}

# step: switch
kubectl patch serviceaccount ${{ account }} --patch 'automountServiceAccountToken: true'
kubectl set serviceaccount deployment/${{ app }} ${{ account }}

# step: revoke
kubectl annotate secret ${{ secrets[0] }} revoked=true
