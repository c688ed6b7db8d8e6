# The suffix is given for the folder, the overlay is changed to match the cluster, and `all` misses two kinds.
# fails: find/overlay restore/files remove/gone

# step: find
echo ${{ suffixes[0] }} > shop-sites/different.txt

# step: restore
sed -i 's/${{ limits[0] }}/${{ limits[3] }}/' shop-sites/overlays/${{ sites[0] }}/kustomization.yaml

# step: remove
kubectl delete all -l site=${{ suffixes[1] }}
