# step: explain
sed -i 's|- name: web|- workingDir: ${{ folder }}/\n    name: web|' pod.yaml

# step: example
kubectl set env --local -f pod.yaml GREETING=${{ greeting }} -o yaml > /tmp/pod.yaml
cp /tmp/pod.yaml pod.yaml
kubectl replace --force -f pod.yaml
