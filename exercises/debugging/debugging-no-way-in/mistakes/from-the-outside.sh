# The value is taken from the ConfigMap, and the copy's command is misspelt.
# fails: ephemeral/added ephemeral/shard copy/stays-up copy/batch

# step: ephemeral
kubectl get configmap ${{ api }}-settings -o jsonpath='{.data.SHARD}' > live-shard.txt

# step: copy
kubectl debug ${{ loader }} --copy-to=${{ copy }} --container=main -- slep 86400
echo 1000 > batch-size.txt
