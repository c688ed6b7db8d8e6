# Both Services get a virtual address, and both workloads are changed.
# fails: members/rest members/no-address alias/rest alias/dns-only

# step: members
kubectl create service clusterip ${{ peers }} --tcp=${{ port }}
kubectl set selector service ${{ peers }} app=${{ store }}
kubectl label statefulset ${{ store }} app=${{ store }}

# step: alias
kubectl create service clusterip ${{ alias }} --tcp=80:${{ port }}
kubectl set selector service ${{ alias }} app=${{ remote }}
kubectl label deployment ${{ remote }} -n ${{ namespace }}-finance app=${{ alias }}
