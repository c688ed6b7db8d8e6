# step: site
kubectl -n ${{ ns }} describe ingress ${{ site }}
kubectl -n ${{ ns }} expose deployment ${{ site }} --name=${{ site }}-web --port=80 --target-port=${{ site_port }}
kubectl -n ${{ ns }} patch service ${{ site }}-web \
  --patch '{"spec": {"ports": [{"port": 80, "name": "${{ port_name }}"}]}}'

# step: api
kubectl -n ${{ ns }} scale deployment ${{ api }} --replicas=1
kubectl -n ${{ ns }} patch service ${{ api }} \
  --patch '{"spec": {"ports": [{"port": 80, "targetPort": ${{ api_port }}}]}}'
kubectl -n ${{ ns }} rollout status deployment/${{ api }}
