# step: container
kubectl rollout pause deployment/${{ app }}
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {
  "initContainers": [{"name": "${{ adapter }}", "image": "busybox:1.37", "restartPolicy": "Always",
    "args": ["/bin/sh", "/scripts/convert.sh"], "volumeMounts": [{"name": "code", "mountPath": "/scripts"}]}],
  "volumes": [{"name": "code", "projected": {"sources": [{"configMap": {"name": "metrics-script"}}]}}]}}}}'

# step: share
kubectl patch deployment ${{ app }} --patch '{"spec": {"paused": false, "template": {"spec": {
  "initContainers": [{"name": "${{ adapter }}", "volumeMounts": [{"name": "files", "mountPath": "/input/", "readOnly": true}]}],
  "containers": [{"name": "app", "volumeMounts": [{"name": "files", "mountPath": "/var/stats"}]}],
  "volumes": [{"name": "files", "emptyDir": {}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=90s

# step: expose
kubectl create service clusterip ${{ app }}-metrics --tcp=80:${{ port }}
kubectl set selector service ${{ app }}-metrics app=${{ app }}
