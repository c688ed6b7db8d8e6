# step: explain
kubectl explain pod.spec.containers.workingDir
# In vim, add this line at the end of the file. ">>" does the same: it adds what echo prints to the file.
echo "    workingDir: ${{ folder }}" >> pod.yaml
kubectl delete -f pod.yaml
kubectl apply -f pod.yaml

# step: example
kubectl explain pod.spec.containers.env
# In vim, add these three lines at the end of the file.
echo "    env:" >> pod.yaml
echo "    - name: GREETING" >> pod.yaml
echo "      value: ${{ greeting }}" >> pod.yaml
kubectl delete -f pod.yaml
kubectl apply -f pod.yaml
