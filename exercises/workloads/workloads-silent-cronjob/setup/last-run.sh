kubectl create job ${{ cronjob }}-last --from=cronjob/${{ cronjob }}
