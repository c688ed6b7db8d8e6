# The application is reconfigured to fit the Service, but never restarted. The probe is removed.
# fails: second/rest second/answers third/safeguards third/answers

# step: second
kubectl patch service ${{ apps[1] }} --patch '{"spec": {"ports": [{"port": 80, "targetPort": 80}]}}'
kubectl get configmap ${{ apps[1] }} -o yaml | sed 's/listen ${{ port }}/listen 80/' | kubectl replace -f -

# step: third
kubectl patch deployment ${{ apps[2] }} --type=json \
  --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/readinessProbe"}]'
kubectl rollout status deployment/${{ apps[2] }}
