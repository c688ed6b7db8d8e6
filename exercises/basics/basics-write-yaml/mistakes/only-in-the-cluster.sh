# fails: generate/file fix/file
# step: generate
kubectl run ${{ apps[1] }} --image=nginx:1.27 --dry-run=client -o yaml > mine.yaml
kubectl apply -f mine.yaml
kubectl label pod ${{ apps[1] }} team=${{ team }}

# step: fix
kubectl run ${{ apps[2] }} --image=nginx:1.28
