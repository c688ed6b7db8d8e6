# step: members
kubectl get statefulset ${{ store }} -o jsonpath='{.spec.serviceName}{"\n"}'
kubectl create service clusterip ${{ peers }} --clusterip=None
kubectl set selector service ${{ peers }} app=${{ store }}

# step: address
mkdir -p services-stable-names
echo ${{ store }}-${{ ordinal }}.${{ peers }}.${{ namespace }}.svc.cluster.local > services-stable-names/address.txt

# step: alias
kubectl create service externalname ${{ alias }} --external-name=${{ remote }}.${{ namespace }}-finance.svc.cluster.local
