# fails: source/named change/running clean/used-kept

# step: source
mkdir -p /home/learner/batch-settings
echo ${{ maps[2] }} > batch-settings/source.txt

# step: change
kubectl patch configmap ${{ maps[1] }} --patch 'data: {BATCH_SIZE: "${{ size }}"}'

# step: clean
kubectl delete configmap ${{ maps[3] }} ${{ maps[4] }} ${{ maps[5] }}
