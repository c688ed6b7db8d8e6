# step: move
kubectl create secret generic ${{ app }}-db --from-literal=DB_PASSWORD=${{ password }} \
  --from-literal=DB_URL=postgres://app:${{ password }}@db/main --from-literal=DB_USER=app
yq -i '.spec.template.spec.containers[0] |= (del(.env) | .envFrom = [{"secretRef": {"name": "${{ app }}-db"}}])' \
  secret-move-and-rotate/app.yaml
kubectl replace -f secret-move-and-rotate/app.yaml
kubectl rollout status deployment/${{ app }}

# step: rotate
kubectl get secrets -o yaml | sed "s|$(printf ${{ leaked }} | base64)|$(printf ${{ fresh }} | base64)|" | kubectl replace -f -
kubectl delete pods -l 'app in (sync, alerts)'
kubectl rollout status deployment/sync
kubectl rollout status deployment/alerts
