# Only v2 is pinned; any tester counts as internal; two routes never apply to pods; and a pod fails its requests.
# fails: baseline/routes split/routes header/others pin/sticky live/traffic

# step: live
yq '.spec.http[0].route[].weight = 50' vs-baseline.yaml | kubectl apply -f -
yq -i '.spec.hosts = ["checkout.${{ namespace }}"]' vs-baseline.yaml
yq -i '.spec.gateways = ["public"]' vs-90-10.yaml
yq -i '.spec.http[0].match[0].headers.x-tester = {"regex": ".*"}' vs-header.yaml
yq -i 'del(.spec.http[0])' vs-sticky.yaml
kubectl exec deployment/checkout-v2 -- wget -qO- 'localhost:8080/control?error_rate=1'
