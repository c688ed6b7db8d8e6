# The selector is left as kubectl wrote it, and each name lacks a part.
# fails: members/by-name address/full-name alias/answers

# step: members
kubectl create service clusterip ${{ peers }} --clusterip=None

# step: address
mkdir -p services-stable-names
echo ${{ store }}-${{ ordinal }}.${{ namespace }}.svc.cluster.local > services-stable-names/address.txt

# step: alias
kubectl create service externalname ${{ alias }} --external-name=${{ remote }}.${{ namespace }}-finance
