# The Ingress is changed to fit the Service, and the API still has no Pod.
# fails: site/rest api/rest api/running

# step: site
kubectl -n ${{ ns }} expose deployment ${{ site }} --name=${{ site }}-web --port=80 --target-port=${{ site_port }}
kubectl -n ${{ ns }} patch ingress ${{ site }} --type=json --patch '
- {op: replace, path: /spec/rules/0/http/paths/0/backend/service/port, value: {number: 80}}'

# step: api
kubectl -n ${{ ns }} patch service ${{ api }} \
  --patch '{"spec": {"ports": [{"port": 80, "targetPort": ${{ api_port }}}]}}'
