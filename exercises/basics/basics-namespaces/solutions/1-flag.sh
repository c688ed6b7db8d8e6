# step: find
kubectl get pods -A
# Type the namespace in the field. The next line does the same: ">" saves what echo prints in the file.
echo ${{ teams[0] }} > namespace.txt

# step: delete
kubectl delete pod cache -n ${{ teams[1] }}

# step: create
kubectl create namespace ${{ new }}
kubectl run web --image=nginx:1.27 -n ${{ new }}
