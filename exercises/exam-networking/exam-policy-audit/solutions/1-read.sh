# step: list
kubectl -n ${{ ns }} get pods --show-labels
kubectl -n ${{ ns }} get networkpolicies
mkdir -p ~/policy-audit
printf '%s\n' ${{ rules[:3] | sort | join(" ") }} > ~/policy-audit/policies.txt

# step: port
kubectl -n ${{ ns }} describe networkpolicy ${{ rules[1] }}
kubectl -n ${{ ns }} get pod ${{ api }} -o jsonpath='{.spec.containers[0].ports[?(@.name=="rest")].containerPort}' \
  > ~/policy-audit/port.txt

# step: close
kubectl -n ${{ ns }} describe networkpolicies
kubectl -n ${{ ns }} delete networkpolicy ${{ rules[4] }}
