# fails: members/no-address alias/dns-only

# step: members
kubectl create service clusterip ${{ peers }} --tcp=${{ port }}
kubectl set selector service ${{ peers }} app=${{ store }}

# step: alias
kubectl create service clusterip ${{ alias }} --tcp=80:${{ port }}
kubectl set selector service ${{ alias }} app=${{ remote }}
