# fails: discover/resource scale/wanted create/wanted

# step: discover
echo ${{ kind }} > demo-resource.txt

# step: scale
kubectl scale deployment ${{ names[0] }} --replicas=2

# step: create
kubectl create deployment ${{ names[1] }} --image=lab.test/app:${{ tag }}
