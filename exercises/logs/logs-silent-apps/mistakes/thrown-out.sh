# The site loses its whole configuration, and the worker its program.
# fails: access/same-site level/same-program level/jobs

# step: access
kubectl patch deployment ${{ site }} --type=json \
  --patch '[{"op": "remove", "path": "/spec/template/spec/containers/0/volumeMounts"}]'
kubectl rollout status deployment/${{ site }}

# step: level
kubectl patch deployment ${{ worker }} --type=json \
  --patch '[{"op": "replace", "path": "/spec/template/spec/containers/0/command", "value": ["sleep", "86400"]}]'
kubectl rollout status deployment/${{ worker }}
