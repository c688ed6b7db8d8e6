# step: report
mkdir -p rollout-report
kubectl get deployments -o json |
  jq '.items[] | select(any(.status.conditions[]; .status == "False"))' > /tmp/failed.json
jq .metadata.name /tmp/failed.json > rollout-report/name.txt
jq '.status.conditions[] | select(.type == "Progressing").message' /tmp/failed.json > rollout-report/message.txt

# step: back
kubectl patch deployment ${{ failed }} \
  -p '{"spec": {"template": {"spec": {"nodeSelector": null,
    "containers": [{"name": "main", "image": "busybox:1.36"}]}}}}'

# step: start
kubectl patch deployment ${{ paused }} -p '{"spec": {"paused": false}}'
kubectl rollout status deployment/${{ paused }}
