# The new Service's port has no name, and the API is only scaled up.
# fails: site/answers api/answers

# step: site
kubectl -n ${{ ns }} expose deployment ${{ site }} --name=${{ site }}-web --port=80 --target-port=${{ site_port }}

# step: api
kubectl -n ${{ ns }} scale deployment ${{ api }} --replicas=1
kubectl -n ${{ ns }} rollout status deployment/${{ api }}
