# The wrong ConfigMap is copied, the update is rolled back, and the worker's Pod is only deleted.
# fails: config/data finish/rest finish/image restart/revision

# step: config
kubectl get configmap settings-${{ versions[1] }} -o yaml |
  yq '.metadata = {"name": "settings-${{ versions[2] }}"} | .data.BATCH_SIZE = "${{ batch }}"' | kubectl create -f -

# step: finish
kubectl rollout undo deployment/${{ app }}

# step: restart
kubectl delete pod -l app=${{ worker }}
