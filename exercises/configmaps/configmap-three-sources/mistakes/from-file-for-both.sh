# fails: create/env-file create/file use/sources

# step: create
kubectl create configmap theme --from-literal=colour=${{ colour }} --from-literal=columns=${{ columns }}
kubectl create configmap database --from-file=configmap-three-sources/database.env
kubectl create configmap routing --from-file=configmap-three-sources/routes-draft.conf
