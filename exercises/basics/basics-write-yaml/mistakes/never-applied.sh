# fails: apply/running generate/running fix/running
# step: apply
kubectl apply -f ready.yaml --dry-run=client

# step: generate
kubectl run ${{ apps[1] }} --image=nginx:1.27 --dry-run=client -o yaml > mine.yaml
kubectl apply -f mine.yaml
sed -i '/run:/a\    team: ${{ team }}' mine.yaml

# step: fix
sed -i 's/image:/  image:/' broken.yaml
