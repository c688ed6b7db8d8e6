# `memory` caps requests, all Services are forbidden, and the maximum becomes the default limit.
# fails: quota/totals quota/node-ports range/defaults running/defaulted

# step: quota
kubectl create quota ${{ quota }} --hard=pods=${{ pods }},cpu=${{ total_cpu }}m,memory=${{ total_memory }}Mi,services=0

# step: range
kubectl apply -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata:
  name: ${{ range }}
spec:
  limits:
    - type: Container
      defaultRequest: {cpu: ${{ cpu }}m, memory: ${{ memory }}Mi}
      max: {memory: ${{ most }}Mi}
EOF
