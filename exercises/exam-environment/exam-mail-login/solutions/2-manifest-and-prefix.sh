# step: read
mkdir -p /home/learner/mail-login
kubectl get secret ${{ old }} -o json | jq -r '.data["smtp.password"] | @base64d' > mail-login/password.txt

# step: create
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: Secret
metadata: {name: ${{ secret }}}
type: kubernetes.io/basic-auth
stringData: {username: ${{ user }}, password: ${{ password }}}
EOF

# step: use
kubectl set env deployment/${{ app }} -c sender --from=secret/${{ secret }} --prefix=SMTP_ --dry-run=client -o yaml |
  sed s/SMTP_USERNAME/SMTP_USER/ | kubectl replace -f -
kubectl rollout status deployment/${{ app }}
