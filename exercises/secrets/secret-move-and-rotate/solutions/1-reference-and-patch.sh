# step: move
kubectl create secret generic ${{ app }}-db --from-literal=DB_PASSWORD=${{ password }}
# In an editor: replace the env list, which ends the file. The password must come before the URL.
sed -i '/ env:/,$d' secret-move-and-rotate/app.yaml
cat >> secret-move-and-rotate/app.yaml <<'EOF'
          env:
            - name: DB_USER
              value: app
            - name: DB_PASSWORD
              valueFrom:
                secretKeyRef: {name: ${{ app }}-db, key: DB_PASSWORD}
            - name: DB_URL
              value: postgres://app:$(DB_PASSWORD)@db/main
EOF
kubectl apply -f secret-move-and-rotate/app.yaml
kubectl rollout status deployment/${{ app }}

# step: rotate
kubectl get secrets -o custom-columns=NAME:.metadata.name,DATA:.data | grep -F "$(echo -n ${{ leaked }} | base64)"
kubectl patch secret ${{ names[0] }} --patch '{"stringData": {"token": "${{ fresh }}"}}'
kubectl patch secret ${{ names[1] }} --patch '{"stringData": {"api-key": "${{ fresh }}"}}'
kubectl rollout restart deployment/sync deployment/alerts
kubectl rollout status deployment/sync
kubectl rollout status deployment/alerts
