# step: list
mkdir -p policy-audit
kubectl -n ${{ ns }} get networkpolicies ${{ rules[:3] | join(" ") }} -o name > policy-audit/policies.txt

# step: port
address=$(kubectl -n ${{ ns }} get pod ${{ api }} -o jsonpath='{.status.podIP}')
for port in ${{ ports | join(" ") }}; do
  if kubectl -n ${{ ns }} exec ${{ web }} -- curl -s -m 2 -o /dev/null $address:$port; then echo $port; fi
done > policy-audit/port.txt

# step: close
kubectl -n ${{ ns }} delete networkpolicy/${{ rules[4] }}
