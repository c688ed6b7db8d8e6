# The Ingress works, because nginx is this cluster's default class. On another cluster it may not.
# fails: ingress/live

# step: ingress
kubectl create ingress ${{ app }} --rule='${{ host }}/api*=${{ app }}:${{ port }}' --dry-run=client -o yaml \
  > ~/old-release/ingress.yaml
kubectl apply -f ~/old-release/ingress.yaml
