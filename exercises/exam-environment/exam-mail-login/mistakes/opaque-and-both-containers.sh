# fails: create/type use/other-kept

# step: create
kubectl create secret generic ${{ secret }} --from-literal=username=${{ user }} --from-file=password=mail-login/password.txt

# step: use
kubectl set env deployment/${{ app }} --from=secret/${{ secret }} --prefix=SMTP_ --dry-run=client -o yaml |
  sed s/SMTP_USERNAME/SMTP_USER/ | kubectl replace -f -
kubectl rollout status deployment/${{ app }}
