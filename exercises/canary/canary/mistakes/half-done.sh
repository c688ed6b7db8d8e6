# Only v2 is pinned; any tester counts as internal; and two routes never apply to pods.
# fails: baseline/routes split/routes header/others pin/sticky

# step: live
yq '.spec.http[0].route[].weight = 50' vs-baseline.yaml | kubectl apply -f -
yq -i '.spec.hosts = ["checkout.${{ namespace }}"]' vs-baseline.yaml
yq -i '.spec.gateways = ["public"]' vs-90-10.yaml
yq -i '.spec.http[0].match[0].headers.x-tester = {"regex": ".*"}' vs-header.yaml
yq -i 'del(.spec.http[0])' vs-sticky.yaml
