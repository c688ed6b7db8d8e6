# step: metric
curl -s metrics.${{ namespace }}/metrics
# About 28% of this route's requests got a 5xx. The busy route has more of them, but they are 1% of its requests.
echo ${{ routes[0] }} > route.txt

# step: trace
trace=$(curl -s metrics.${{ namespace }}/metrics | grep '${{ routes[0] }}' | grep -oP 'trace_id="\K\w+')
kubectl logs -l app=shop --tail=-1 |
  jq -r --arg trace "$trace" 'select(.trace_id == $trace and .service == "payments") | .upstream' > upstream.txt

# step: count
kubectl logs payments | jq -c 'select(.msg == "payment failed" and .provider == "${{ providers[0] }}")' | wc -l > failed-payments.txt
kubectl logs edge | jq -c 'select(.level == "ERROR" and .status < 500)' | wc -l > false-errors.txt
