# step: config
# The running Pod names the ConfigMap to copy, and the new Pod names the one that is missing.
kubectl describe pods -l app=${{ app }} -n ${{ namespace }} | grep -E '^Name:|^Status:|settings-'
kubectl get configmap settings-${{ versions[0] }} -o yaml -n ${{ namespace }} |
  yq '.metadata = {"name": "settings-${{ versions[2] }}"} | .data.BATCH_SIZE = "${{ batch }}"' |
  kubectl create -f - -n ${{ namespace }}

# step: finish
kubectl set image deployment/${{ app }} prepare=busybox:1.37 -n ${{ namespace }}
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}

# step: restart
kubectl rollout restart deployment/${{ worker }} -n ${{ namespace }}
kubectl rollout status deployment/${{ worker }} -n ${{ namespace }}
