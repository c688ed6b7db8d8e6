# fails: explain/running example/running
# step: explain
echo "    workingDir: ${{ folder }}" >> pod.yaml

# step: example
echo "    env: [{name: GREETING, value: ${{ greeting }}}]" >> pod.yaml
kubectl apply -f pod.yaml || true
