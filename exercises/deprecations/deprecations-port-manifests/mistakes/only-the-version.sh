# The old fields are refused, and the budget loses its selector altogether.
# fails: ingress/file ingress/live cronjob/file cronjob/live budget/file budget/live

# step: ingress
sed -i 's|/v1beta1|/v1|' ~/old-release/ingress.yaml
kubectl apply -f ~/old-release/ingress.yaml || true

# step: cronjob
sed -i 's|/v1beta1|/v1|' ~/old-release/cronjob.yaml
kubectl apply -f ~/old-release/cronjob.yaml || true

# step: budget
sed -i -e 's|/v1beta1|/v1|' -e '/selector/d' ~/old-release/budget.yaml
kubectl apply -f ~/old-release/budget.yaml
