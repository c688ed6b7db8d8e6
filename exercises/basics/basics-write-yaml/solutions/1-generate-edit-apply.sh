# step: apply
kubectl apply -f ready.yaml

# step: generate
kubectl run ${{ apps[1] }} --image=nginx:1.27 --dry-run=client -o yaml > mine.yaml
# In vim, add the label below the line "run: ${{ apps[1] }}". A script cannot press keys, so it uses the program sed.
sed -i '/run:/a\    team: ${{ team }}' mine.yaml
kubectl apply -f mine.yaml

# step: fix
# In vim, add two spaces before "image:". This does the same:
sed -i 's/image:/  image:/' broken.yaml
kubectl apply -f broken.yaml
