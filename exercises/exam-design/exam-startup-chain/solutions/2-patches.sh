# step: service
kubectl create service clusterip templates --tcp=80:8090
kubectl set selector service templates app=template-store

# step: start
kubectl patch deployment ${{ app }} --patch '{"spec": {"paused": true, "template": {"spec": {"initContainers": [
  {"name": "shipper", "restartPolicy": "Always"},
  {"name": "fetch", "volumeMounts": [{"mountPath": "/work", "name": "scratch"}]},
  {"name": "render"}]}}}}'

# step: secret
kubectl patch deployment ${{ app }} --patch '{"spec": {"paused": false, "template": {"spec": {
  "containers": [{"name": "web", "envFrom": null}],
  "initContainers": [{"name": "render", "env": [{"name": "OWNER", "valueFrom": {"secretKeyRef": {"name": "site-licence", "key": "OWNER"}}}]}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=120s
