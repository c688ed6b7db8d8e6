# step: find
kubectl get replicasets -o json | jq '[.items[] | select(.spec.template.spec.containers[0].image != "nginx:1.29") |
  .metadata.annotations["deployment.kubernetes.io/revision"] | tonumber] | max' > earlier-images/revision.txt

# step: strategy
# With 2 replicas, the default of 25% allows one more Pod and no unavailable Pod.
yq -i '.spec.strategy.type = "RollingUpdate"' earlier-images/deployment.yaml

# step: images
kubectl set image --local -f earlier-images/deployment.yaml server=nginx:1.28 prepare=busybox:1.36 -o yaml \
  > /tmp/new.yaml
cp /tmp/new.yaml earlier-images/deployment.yaml

# step: apply
yq -i '.metadata.annotations["kubernetes.io/change-cause"] = "${{ cause }}"' earlier-images/deployment.yaml
kubectl replace -f earlier-images/deployment.yaml
kubectl rollout status deployment/${{ app }}
