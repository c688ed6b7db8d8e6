# fails: second/answers third/safeguards

# step: second
kubectl patch service ${{ apps[1] }} --patch '{"spec": {"ports": [{"port": 80, "targetPort": 80}]}}'

# step: third
kubectl patch deployment ${{ apps[2] }} --type=json \
  --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/readinessProbe"}]'
kubectl rollout status deployment/${{ apps[2] }}
