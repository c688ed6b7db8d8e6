# fails: move/live move/file-clean rotate/running

# step: move
kubectl create secret generic ${{ app }}-db --from-literal=DB_PASSWORD=${{ password }}
sed -i 's/value: ${{ password }}/valueFrom: {secretKeyRef: {name: ${{ app }}-db, key: DB_PASSWORD}}/' secret-move-and-rotate/app.yaml
kubectl apply -f secret-move-and-rotate/app.yaml

# step: rotate
kubectl patch secret ${{ names[0] }} --patch '{"stringData": {"token": "${{ fresh }}"}}'
kubectl patch secret ${{ names[1] }} --patch '{"stringData": {"api-key": "${{ fresh }}"}}'
kubectl rollout restart deployment/sync
kubectl rollout status deployment/sync
