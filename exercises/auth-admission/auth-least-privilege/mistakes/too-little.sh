# The first role is too small, and the second is bound to a group of the user's name.
# fails: logs/bound logs/pods logs/logs one-object/get one-object/update one-object/patch

# step: logs
kubectl create role ${{ role }} --verb=get,list --resource=pods
kubectl create rolebinding ${{ role }} --role=${{ role }} --user=${{ reader }}

# step: one-object
kubectl create role text-editor --verb=get,update,patch --resource=configmaps --resource-name=${{ maps[0] }}
kubectl create rolebinding text-editor --role=text-editor --group=${{ editor }}
