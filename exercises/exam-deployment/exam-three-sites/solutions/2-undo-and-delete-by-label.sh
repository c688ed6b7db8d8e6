# step: find
echo overlays/${{ sites[0] }} > shop-sites/different.txt

# step: restore
kubectl rollout undo deployment/shop-${{ suffixes[0] }}
kubectl rollout status deployment/shop-${{ suffixes[0] }}

# step: remove
kubectl delete deployments,services,serviceaccounts,configmaps -l site=${{ suffixes[1] }}
