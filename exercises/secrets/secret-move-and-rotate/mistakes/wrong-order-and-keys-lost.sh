# fails: move/same-values move/file-refers rotate/rest-kept rotate/replaced

# step: move
kubectl create secret generic ${{ app }}-db --from-literal=DB_PASSWORD=${{ password }}
sed -i -e 's/value: ${{ password }}/valueFrom: {secretKeyRef: {name: ${{ app }}-db, key: DB_PASSWORD}}/' \
  -e 's/${{ password }}/$(DB_PASSWORD)/' secret-move-and-rotate/app.yaml
kubectl apply -f secret-move-and-rotate/app.yaml
kubectl rollout status deployment/${{ app }}

# step: rotate
kubectl create secret generic ${{ names[0] }} --from-literal=token=${{ fresh }} --dry-run=client -o yaml | kubectl replace -f -
