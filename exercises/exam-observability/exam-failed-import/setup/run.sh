kubectl -n ${{ ns }} create job ${{ cron }}-night --from=cronjob/${{ cron }}
