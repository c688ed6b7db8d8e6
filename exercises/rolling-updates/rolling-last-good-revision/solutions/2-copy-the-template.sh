# step: find
kubectl get replicasets -o json | jq '.items[] | select(.status.readyReplicas > 0)' > /tmp/good.json
jq -r '.metadata.annotations["deployment.kubernetes.io/revision"]' /tmp/good.json > ~/last-good-revision.txt

# step: back
kubectl rollout undo deployment/${{ app }}
kubectl patch deployment ${{ app }} --type=merge --patch "$(jq '{spec: {template: {spec: .spec.template.spec}}}' /tmp/good.json)"
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
