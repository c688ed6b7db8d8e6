# step: subsets
cat > destination-rule.yaml <<'YAML'
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: checkout
spec:
  host: checkout
  subsets:
    - name: v1
      labels: {version: v1}
    - name: v2
      labels: {version: v2}
YAML
kubectl apply -f destination-rule.yaml

# step: baseline
cat > vs-baseline.yaml <<'YAML'
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: checkout
spec:
  hosts: [checkout]
  http:
    - route:
        - destination: {host: checkout, subset: v1}
          weight: 100
        - destination: {host: checkout, subset: v2}
          weight: 0
YAML
kubectl apply -f vs-baseline.yaml

# step: split
yq '.spec.http[0].route[0].weight = 90 | .spec.http[0].route[1].weight = 10' vs-baseline.yaml > vs-90-10.yaml
kubectl apply -f vs-90-10.yaml

# step: rejected
yq '.spec.http[0].route[0].weight = 90 | .spec.http[0].route[1].weight = 20' vs-baseline.yaml > vs-invalid.yaml
kubectl apply -f vs-invalid.yaml 2> rejected.txt || cat rejected.txt

# step: header
cat > vs-header.yaml <<'YAML'
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: checkout
spec:
  hosts: [checkout]
  http:
    - match:
        - headers:
            x-tester: {exact: internal}
      route:
        - destination: {host: checkout, subset: v2}
    - route:
        - destination: {host: checkout, subset: v1}
          weight: 90
        - destination: {host: checkout, subset: v2}
          weight: 10
YAML
kubectl apply -f vs-header.yaml

# step: mirror
yq '.spec.http[0].mirror = {"host": "checkout", "subset": "v2"}' vs-baseline.yaml > vs-mirror.yaml
kubectl apply -f vs-mirror.yaml

# step: hash
kubectl patch destinationrule checkout --type=merge --patch '
spec:
  trafficPolicy:
    loadBalancer:
      consistentHash: {httpHeaderName: x-user-id}'

# step: pin
cat > vs-sticky.yaml <<'YAML'
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: checkout
spec:
  hosts: [checkout]
  http:
    - match:
        - headers:
            cookie: {regex: "(.*; )?version=v1(;.*)?"}
      route:
        - destination: {host: checkout, subset: v1}
    - match:
        - headers:
            cookie: {regex: "(.*; )?version=v2(;.*)?"}
      route:
        - destination: {host: checkout, subset: v2}
    - route:
        - destination: {host: checkout, subset: v1}
          weight: 90
          headers:
            response:
              add: {set-cookie: "version=v1; Path=/"}
        - destination: {host: checkout, subset: v2}
          weight: 10
          headers:
            response:
              add: {set-cookie: "version=v2; Path=/"}
YAML
kubectl apply -f vs-sticky.yaml

# step: plan
cat > canary-plan.yaml <<'YAML'
service: checkout
stable: v1
canary: v2
stages:
  - {weight: 10, observeSeconds: 15, maxErrorPercent: 1, maxP95Milliseconds: 500}
  - {weight: 25, observeSeconds: 15, maxErrorPercent: 1, maxP95Milliseconds: 500}
  - {weight: 50, observeSeconds: 15, maxErrorPercent: 1, maxP95Milliseconds: 500}
rollback: {to: v1}
cleanup: {deployment: checkout-v1, afterSeconds: 86400}
YAML
canary check

# step: live
yq '.spec.http[0].route[].weight = 50' vs-baseline.yaml > vs-50-50.yaml
kubectl apply -f vs-50-50.yaml
