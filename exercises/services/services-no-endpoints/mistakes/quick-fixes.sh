# The pods are given the old label, and the probe is bypassed.
# fails: first/service-mended third/safeguards third/answers

# step: first
kubectl get deployment ${{ apps[0] }} -o json |
  jq 'del(.metadata.resourceVersion) | .spec.template.metadata.labels.release = "r${{ release - 1 }}"' | kubectl replace -f -
kubectl rollout status deployment/${{ apps[0] }}

# step: third
kubectl patch service ${{ apps[2] }} --patch '{"spec": {"publishNotReadyAddresses": true}}'
