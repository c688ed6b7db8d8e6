# fails: explain/file example/file
# step: explain
echo "    env:" >> pod.yaml
echo "    - {name: PWD, value: ${{ folder }}}" >> pod.yaml

# step: example
echo "    - {name: greeting, value: ${{ greeting }}}" >> pod.yaml
kubectl replace --force -f pod.yaml
