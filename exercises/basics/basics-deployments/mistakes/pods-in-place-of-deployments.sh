# fails: create/running scale/replicas image/updated
# step: create
kubectl run ${{ apps[0] }} --image=nginx:1.27

# step: scale
kubectl run ${{ apps[1] }}-3 --image=nginx:1.27 --labels=app=${{ apps[1] }}

# step: image
kubectl set image pods -l app=${{ apps[2] }} server=nginx:1.28
