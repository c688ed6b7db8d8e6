# fails: describe/image replace/running
# step: describe
echo nginx:1.27 > image.txt

# step: replace
kubectl run ${{ pods[2] }}-new --image=nginx:1.27
