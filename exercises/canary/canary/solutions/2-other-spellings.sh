# An older API version, full host names, JSON, a List, UTF-16, and weights that are left out.
host=checkout.${{ namespace }}.svc.cluster.local
to() { jq -nc --arg host $host --arg subset "$1" "{destination: {\$host, \$subset, port: {number: 80}}} + {$2}"; }
service() {
  jq -n --arg host $host "{apiVersion: \"networking.istio.io/v1alpha3\", kind: \"VirtualService\",
    metadata: {name: \"checkout\", namespace: \"${{ namespace }}\"}, spec: {hosts: [\$host], gateways: [\"mesh\"], http: [$1]}}"
}

# step: subsets
kubectl apply -f - <<YAML
apiVersion: networking.istio.io/v1beta1
kind: DestinationRule
metadata: {name: checkout}
spec:
  host: $host
  subsets:
    - {name: v2, labels: {app: checkout, version: v2}}
    - {name: v1, labels: {app: checkout, version: v1}}
YAML

# step: baseline
service "{route: [$(to v1)]}" > vs-baseline.yaml

# step: split
service "{route: [$(to v2 weight:10), $(to v1 weight:90)], timeout: \"5s\"}" | jq '{apiVersion: "v1", kind: "List", items: [.]}' > vs-90-10.yaml

# step: rejected
service "{route: [$(to v1 weight:9), $(to v2 weight:1)]}" > vs-invalid.yaml
{ kubectl create -f vs-invalid.yaml 2>&1 || true; } | iconv -t UTF-16 > rejected.txt

# step: header
service "{match: [{withoutHeaders: {\"x-tester\": {exact: \"internal\"}}}], route: [$(to v1 weight:90), $(to v2 weight:10)]},
  {route: [$(to v1 weight:0), $(to v2 weight:100)]}" | yq -P | sed 's/$/\r/' > vs-header.yaml

# step: mirror
service "{route: [$(to v1)], mirrors: [$(to v2 'percentage: {value: 100.0}')]}" > vs-mirror.yaml

# step: hash
kubectl get dr checkout -o json |
  jq '.spec.subsets[].trafficPolicy.loadBalancer.consistentHash.httpHeaderName = "X-User-Id"' | kubectl replace -f -

# step: pin
cookie() { echo "headers: {response: {set: {\"Set-Cookie\": \"seen=$1; Max-Age=3600\"}}}"; }
service "{match: [{headers: {cookie: {regex: \".*seen=new.*\"}}}], route: [$(to v2)]},
  {match: [{headers: {cookie: {regex: \".*seen=.*\"}}}], route: [$(to v1)]},
  {route: [$(to v1 "weight: 50, $(cookie old)"), $(to v2 "weight: 50, $(cookie new)")]}" > vs-sticky.yaml

# step: plan
cat > canary-plan.yaml <<'YAML'
stages:
  - &first {weight: 1, observeSeconds: 600, maxErrorPercent: 0.5, maxP95Milliseconds: 300}
  - {<<: *first, weight: 100}
cleanup: {afterSeconds: 0, deployment: checkout-v1}
rollback: {to: v1}
canary: v2
stable: v1
service: checkout
YAML

# step: live
service "{route: [$(to v2 weight:50), $(to v1 weight:50)]}" | kubectl apply -f -
