# The split hides the testers' rule, the hash is trusted to pin a version, and a subset's label is misspelt.
# fails: subsets/select-pods rejected/refused header/testers mirror/copies hash/by-user pin/sticky plan/stages live/routes

# step: live
yq '.spec.http[0].route[].weight = 50' vs-baseline.yaml | kubectl apply -f -
yq -i '.spec.http |= reverse' vs-header.yaml
yq -i '.spec.http[0].mirrorPercentage.value = 1' vs-mirror.yaml
yq -i '.stages |= .[:1]' canary-plan.yaml
cp vs-90-10.yaml vs-sticky.yaml
sed 's/weight/wieght/' vs-90-10.yaml > vs-invalid.yaml
kubectl patch dr checkout --type=json --patch '[{"op": "replace", "path": "/spec/subsets/1/labels/version", "value": "2"},
  {"op": "move", "from": "/spec/trafficPolicy", "path": "/spec/subsets/0/trafficPolicy"}]'
