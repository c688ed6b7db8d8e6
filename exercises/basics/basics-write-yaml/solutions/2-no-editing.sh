# step: apply
kubectl create -f ready.yaml

# step: generate
kubectl run ${{ apps[1] }} --image=nginx:1.27 --labels=team=${{ team }} --dry-run=client -o json > mine.yaml
kubectl create -f mine.yaml

# step: fix
kubectl run ${{ apps[2] }} --image=nginx:1.28 --dry-run=client -o yaml > broken.yaml
kubectl apply -f broken.yaml
