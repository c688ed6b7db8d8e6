# step: report
mkdir -p memory-request
until [ "$(kubectl -n ${{ ns }} top pods 2>/dev/null | grep -c Mi)" = 3 ]; do sleep 1; done
kubectl -n ${{ ns }} top po --sort-by memory --sum > memory-request/usage.txt

# step: find
kubectl -n ${{ ns }} top pods --no-headers | while read -r pod cpu used; do
  asked=$(kubectl -n ${{ ns }} get pod $pod -o jsonpath='{.spec.containers[0].resources.requests.memory}')
  if [ "${used%Mi}" -gt "${asked%Mi}" ]; then echo "deployment/${pod%%-*}"; fi
done > memory-request/deployment.txt

# step: resize
kubectl -n ${{ ns }} patch deployment ${{ middle }} --patch '
spec:
  template:
    spec:
      containers:
        - name: main
          resources:
            requests: {memory: ${{ request * 1024 }}Ki}
            limits: {memory: ${{ limit }}Mi}'
kubectl -n ${{ ns }} rollout status deployment/${{ middle }}
