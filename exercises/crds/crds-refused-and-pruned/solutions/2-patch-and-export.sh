# step: refused
sed -i 's|/v1$|/v2|; s/databases: \(.*\)/databases:\n    - \1/; s/cadence: .*/cadence: ${{ cadence }}/; s/"//g' \
  plan-refused.yaml
kubectl create -f plan-refused.yaml

# step: pruned
kubectl patch snapshotplan ${{ dbs[1] }} --type=merge \
  --patch '{"spec": {"retention": {"copies": ${{ second_copies }} }, "storage": {"encrypted": true}}}'
kubectl get snapshotplan ${{ dbs[1] }} -o yaml > plan-pruned.yaml
