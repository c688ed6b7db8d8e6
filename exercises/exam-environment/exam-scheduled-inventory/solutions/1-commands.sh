# step: access
kubectl -n ${{ namespace }} create serviceaccount ${{ account }}
kubectl -n ${{ namespace }} create role ${{ role }} --verb=list --resource=services,deployments
kubectl -n ${{ namespace }} create rolebinding ${{ role }} --role=${{ role }} --serviceaccount=${{ namespace }}:${{ account }}

# step: account
kubectl -n ${{ namespace }} set serviceaccount cronjob/${{ cron }} ${{ account }}

# step: run
kubectl -n ${{ namespace }} create job ${{ job }} --from=cronjob/${{ cron }}
kubectl -n ${{ namespace }} wait --for=condition=Complete job/${{ job }} --timeout=60s
