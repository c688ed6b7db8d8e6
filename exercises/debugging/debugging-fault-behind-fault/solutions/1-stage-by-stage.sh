# step: start
kubectl expose deployment ${{ backend }} -n ${{ namespace }} --name=${{ service }} --port=80 --target-port=8080

# step: ready
kubectl patch configmap ${{ app }}-settings -n ${{ namespace }} \
  --patch '{"data": {"DEPENDENCY_URL": "http://${{ service }}/"}}'
kubectl rollout restart deployment/${{ app }} -n ${{ namespace }}
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}

# step: answer
kubectl patch service ${{ app }} -n ${{ namespace }} \
  --patch '{"spec": {"ports": [{"port": 80, "targetPort": ${{ port }}}]}}'
