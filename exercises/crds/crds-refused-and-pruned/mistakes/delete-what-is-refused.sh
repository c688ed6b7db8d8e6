# fails: refused/file refused/stored pruned/file pruned/stored

# step: refused
sed -i 's|/v1$|/v2|; s/databases: \(.*\)/databases: [\1]/; s/cadence: .*/cadence: ${{ cadence }}/; /retention/,$d' \
  plan-refused.yaml
kubectl apply -f plan-refused.yaml

# step: pruned
sed -i '/copies:/d; /encrypt:/d' plan-pruned.yaml
kubectl apply -f plan-pruned.yaml
