# step: config
kubectl create configmap settings-${{ versions[2] }} --from-literal=BATCH_SIZE=${{ batch }} \
  --from-literal=QUEUE=${{ queues[0] }} --from-literal=RETRIES=3
kubectl patch configmap settings-${{ versions[2] }} -p '{"immutable": true}'

# step: finish
kubectl patch deployment ${{ app }} --type=json \
  -p '[{"op": "replace", "path": "/spec/template/spec/initContainers/0/image",
    "value": "docker.io/library/busybox:1.37"}]'
kubectl rollout status deployment/${{ app }}

# step: restart
kubectl patch deployment ${{ worker }} -p '{"spec": {"template": {"metadata": {"annotations": {"rotated": "once"}}}}}'
kubectl rollout status deployment/${{ worker }}
