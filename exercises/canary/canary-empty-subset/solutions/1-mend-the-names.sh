# step: diagnose
kubectl exec client -- sh -c 'for i in $(seq 60); do curl -s checkout; curl -s search; done' > /dev/null
for service in checkout search; do
  mesh log -n 120 | grep "service=$service" | grep -m 1 -oP ' 503 \K\w+' > $service-flag.txt
done

# step: checkout
kubectl patch destinationrule checkout --type=json --patch '[
  {"op": "replace", "path": "/spec/subsets/1/labels", "value": {"version": "v2"}}]'

# step: search
kubectl patch virtualservice search --type=json --patch '[
  {"op": "replace", "path": "/spec/http/0/route/1/destination/subset", "value": "v2"}]'
