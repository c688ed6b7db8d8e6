# step: version
cd ~/mail-manifest
sed -i -e 's|extensions/v1beta1|apps/v1|' \
  -e 's|^  rollbackTo:|  selector:|' \
  -e 's|^    revision: 0|    matchLabels: {app: ${{ app }}}|' deployment.yaml
kubectl apply --dry-run=server -f deployment.yaml

# step: fields
sed -i -e 's|serviceAccount:|serviceAccountName:|' -e 's|beta.kubernetes.io/os|kubernetes.io/os|' ~/mail-manifest/deployment.yaml

# step: apply
kubectl apply -f ~/mail-manifest/deployment.yaml
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=60s
