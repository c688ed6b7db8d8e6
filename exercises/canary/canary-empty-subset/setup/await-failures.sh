for service in checkout search; do
  for status in 200 503; do
    until [ "$(curl -s -m 5 -o /dev/null -w '%{http_code}' $service.${{ namespace }})" = $status ]; do sleep 0.05; done
  done
done
