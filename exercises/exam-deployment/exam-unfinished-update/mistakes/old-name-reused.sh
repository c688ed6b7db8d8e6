# The old ConfigMap is replaced, so the new Pod still has none. The password is typed into the worker's template.
# fails: config/others config/data finish/finished restart/rest

# step: config
kubectl get configmap settings-${{ versions[0] }} -o yaml | yq '.data.BATCH_SIZE = "${{ batch }}"' |
  kubectl replace --force -f -

# step: finish
kubectl set image deployment/${{ app }} prepare=busybox:1.37

# step: restart
kubectl set env deployment/${{ worker }} PASSWORD=${{ password }}
kubectl rollout status deployment/${{ worker }}
