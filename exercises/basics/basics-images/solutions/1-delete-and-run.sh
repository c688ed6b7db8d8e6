# step: describe
kubectl describe pod ${{ pods[0] }}
# Type the value of the line "Image:" in the field. The next line does the same: ">" saves what echo prints in the file.
echo nginx:1.${{ minor }} > image.txt

# step: delete
kubectl delete pod ${{ pods[1] }}

# step: replace
kubectl describe pod ${{ pods[2] }}
kubectl delete pod ${{ pods[2] }}
kubectl run ${{ pods[2] }} --image=nginx:1.27
