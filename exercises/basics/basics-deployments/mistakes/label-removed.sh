# fails: create/running replace/replaced
# step: create
kubectl create deployment ${{ apps[0] }} --image=nginx:1.27

# step: replace
kubectl label pods -l state=faulty state-
