# fails: access/granted access/nothing-more account/rest-kept run/complete

# step: access
kubectl create serviceaccount ${{ account }}
kubectl create role ${{ role }} --verb=get --resource=services,deployments
kubectl create rolebinding ${{ role }} --role=${{ role }} --serviceaccount=${{ namespace }}:${{ account }}

# step: account
kubectl set serviceaccount cronjob/${{ cron }} ${{ account }}
kubectl patch cronjob ${{ cron }} --patch 'spec: {suspend: false}'

# step: run
kubectl create job ${{ job }} --from=cronjob/${{ cron }}
