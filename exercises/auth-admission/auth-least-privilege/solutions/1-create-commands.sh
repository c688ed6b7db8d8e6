# step: logs
kubectl create role ${{ role }} --verb=get,list,watch --resource=pods,pods/log
kubectl create rolebinding ${{ role }} --role=${{ role }} --user=${{ reader }}

# step: one-object
kubectl create role text-editor --verb=get,update,patch --resource=configmaps --resource-name=${{ maps[0] }}
kubectl create rolebinding text-editor --role=text-editor --user=${{ editor }}
