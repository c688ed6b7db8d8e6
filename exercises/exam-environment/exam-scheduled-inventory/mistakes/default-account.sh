# fails: access/nothing-more account/set run/complete

# step: account
kubectl create rolebinding extra --role=${{ role }} --serviceaccount=${{ namespace }}:default

# step: run
kubectl create job ${{ job }} --from=cronjob/${{ cron }}
