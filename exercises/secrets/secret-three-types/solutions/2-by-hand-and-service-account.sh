# step: generic
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: ${{ app }}-db}
stringData: {username: ${{ user }}, password: "${{ password }}"}
EOF

# step: tls
kubectl create secret generic ${{ app }}-tls --type=kubernetes.io/tls \
  --from-literal=tls.crt="$(cat secret-three-types/site.crt)" --from-file=tls.key=secret-three-types/site.key

# step: registry
auth=$(printf %s ${{ robot }}:${{ robot_password }} | base64)
kubectl create secret generic ${{ app }}-pull --type=kubernetes.io/dockerconfigjson \
  --from-literal=.dockerconfigjson='{"auths": {"https://images.${{ ns }}.test/v1/": {"auth": "'"$auth"'"}}}'
kubectl patch serviceaccount default --patch '{"imagePullSecrets": [{"name": "${{ app }}-pull"}]}'
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
