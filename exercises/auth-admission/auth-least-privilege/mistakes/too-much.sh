# fails: logs/bound logs/nothing-more one-object/not-the-other one-object/nothing-more

# step: logs
kubectl create clusterrole ${{ reader }} --verb=get,list,watch --resource=pods,pods/log
kubectl create clusterrolebinding ${{ reader }} --clusterrole=${{ reader }} --user=${{ reader }}

# step: one-object
kubectl create role text-editor --verb=get,update,patch --resource=configmaps
kubectl create rolebinding text-editor --role=text-editor --user=${{ editor }}
