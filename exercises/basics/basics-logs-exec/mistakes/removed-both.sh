# fails: shell/kept
# step: shell
kubectl exec ${{ app }} -- sh -c 'rm /app/data/*'
