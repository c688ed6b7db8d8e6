# step: metric
curl -s metrics.${{ namespace }}/metrics | awk -F'[" ]' '/^http/ { all[$2] += $6; if ($4 >= 500) bad[$2] += $6 }
  END { for (route in all) print bad[route] / all[route], route }' | sort -g | tail -n 1 | cut -d' ' -f2 > route.txt

# step: trace
trace=$(curl -s metrics.${{ namespace }}/metrics | grep "$(cat route.txt)" | grep trace_id | cut -d'"' -f6)
kubectl logs payments | grep "$trace" > upstream.txt

# step: count
kubectl logs payments | jq -s 'map(select(.level == "ERROR")) | group_by(.provider)[] | select(.[0].provider == "${{ providers[0] }}") | length' > failed-payments.txt
kubectl logs edge | grep -c '"status": 404' > false-errors.txt
