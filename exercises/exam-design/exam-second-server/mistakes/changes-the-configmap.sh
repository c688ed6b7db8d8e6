# Both servers move to the new port. The Service is edited, and the annotation is on the Deployment itself.
# fails: start/rest start/running service/same-service default/annotation

# step: start
kubectl patch configmap server-settings --patch '{"data": {"PORT": "${{ port }}"}}'
kubectl rollout restart deployment/${{ app }}

# step: service
kubectl patch service ${{ app }} --patch '{"spec": {"ports": [{"port": 81, "targetPort": ${{ port }}}]}}'

# step: default
kubectl annotate deployment ${{ app }} kubectl.kubernetes.io/default-container=admin
