# fails: fallback/same-app path/same-app

# step: fallback
kubectl set env deployment/ledger TERMINATION_MESSAGE='${{ segment }}'

# step: path
sed -i 's|${{ summary_file }}|/dev/termination-log|' migrate.yaml
kubectl replace --force -f migrate.yaml
