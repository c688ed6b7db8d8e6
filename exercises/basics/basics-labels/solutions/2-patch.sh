# step: select
kubectl get pods --selector='app in (${{ apps[0] }}),env!=test' -o name > pod.txt

# step: label
kubectl patch pod ${{ pods[1] }} -p '{"metadata": {"labels": {"team": "${{ team }}", "env": "prod"}}}'

# step: delete
kubectl delete pod ${{ pods[3] }} ${{ pods[4] }}
