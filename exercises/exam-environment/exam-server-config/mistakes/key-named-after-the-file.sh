# fails: create/content create/immutable mount/mounted

# step: create
kubectl create configmap ${{ map }} --from-file=status-site/site.conf
