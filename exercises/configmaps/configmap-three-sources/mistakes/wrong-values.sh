# The two literals are swapped, and the path of the file is stored in place of its content.
# fails: create/literals create/file use/variables use/mounted

# step: create
kubectl create configmap theme --from-literal=colour=${{ columns }} --from-literal=columns=${{ colour }}
kubectl create configmap database --from-env-file=configmap-three-sources/database.env
kubectl create configmap routing --from-literal=routes.conf=configmap-three-sources/routes-draft.conf
