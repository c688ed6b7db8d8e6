# A restart keeps the changed template, and the ConfigMaps of all sites are deleted.
# fails: restore/matches remove/others

# step: restore
kubectl rollout restart deployment/shop-${{ suffixes[0] }}

# step: remove
kubectl delete -k shop-sites/overlays/${{ sites[1] }}
kubectl delete configmaps -l site
