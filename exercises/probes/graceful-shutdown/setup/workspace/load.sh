# Sends four requests a second to Service payments, and prints each status. Stop it with Ctrl+C.
while true; do
  curl -s -m 10 -o /dev/null -w '%{http_code} ' payments.${{ namespace }} &
  sleep 0.25
done
