# fails: describe/image delete/kept delete/gone replace/running
# step: describe
echo nginx > image.txt

# step: delete
kubectl delete pod ${{ pods[0] }}

# step: replace
kubectl delete pod ${{ pods[2] }}
