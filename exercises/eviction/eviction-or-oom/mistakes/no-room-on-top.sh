# fails: mend/stays-up

# step: mend
kubectl get pod ${{ pods[0] }} -o yaml | sed 's/memory: 60Mi/memory: 182Mi/' | kubectl replace --force -f -
