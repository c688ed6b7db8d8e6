# The API takes all three, and none does what it should.
# fails: ingress/answers cronjob/file cronjob/live budget/no-others

# step: ingress
kubectl create ingress ${{ app }} --class=nginx --rule='${{ host }}/api=${{ app }}:${{ port }}' --dry-run=client -o yaml \
  > ~/old-release/ingress.yaml
kubectl apply -f ~/old-release/ingress.yaml

# step: cronjob
sed -i -e 's|batch/v1beta1|batch/v1|' -e 's|CRON_TZ=[^ ]* ||' ~/old-release/cronjob.yaml
kubectl apply -f ~/old-release/cronjob.yaml

# step: budget
sed -i 's|policy/v1beta1|policy/v1|' ~/old-release/budget.yaml
kubectl apply -f ~/old-release/budget.yaml
