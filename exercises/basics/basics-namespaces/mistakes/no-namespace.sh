# fails: create/namespace
# step: create
kubectl run web --image=nginx:1.27 -n ${{ new }} || true
