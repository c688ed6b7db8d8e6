# step: find
for revision in $(seq ${{ good + 2 }}); do
  kubectl rollout history deployment/${{ app }} --revision=$revision -n ${{ namespace }} | grep -E 'revision|Image:'
done
echo ${{ good }} > /home/learner/earlier-images/revision.txt

# step: strategy
yq -i '.spec.strategy = {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}' \
  /home/learner/earlier-images/deployment.yaml

# step: images
sed -i 's/nginx:1.29/nginx:1.28/; s/busybox:1.37/busybox:1.36/' /home/learner/earlier-images/deployment.yaml

# step: apply
sed -i 's/change-cause: .*/change-cause: ${{ cause }}/' /home/learner/earlier-images/deployment.yaml
kubectl apply -f /home/learner/earlier-images/deployment.yaml
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}
