# The star leaves out the hidden file, and the completed Pod keeps the old claim in use.
# fails: switch/all-files switch/old-gone

# step: copy
kubectl run copy --image=busybox:1.37 --restart=Never --override-type=strategic --overrides='{"spec": {
  "containers": [{"name": "copy", "volumeMounts": [{"name": "old", "mountPath": "/old"}, {"name": "new", "mountPath": "/new"}]}],
  "volumes": [{"name": "old", "persistentVolumeClaim": {"claimName": "${{ app }}-old"}},
    {"name": "new", "persistentVolumeClaim": {"claimName": "${{ app }}-new"}}]}}' -- sh -c 'cp -r /old/* /new/'
kubectl wait --for=jsonpath='{.status.phase}'=Succeeded pod/copy --timeout=90s

# step: switch
kubectl patch deployment ${{ app }} \
  --patch '{"spec": {"template": {"spec": {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "${{ app }}-new"}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=90s
kubectl delete pvc ${{ app }}-old --wait=false
