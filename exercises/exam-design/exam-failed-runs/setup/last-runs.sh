for name in monthly-costs monthly-sales monthly-stock; do
  kubectl -n ${{ namespace }} create job $name-last --from=cronjob/$name
done
