# step: source
mkdir -p /home/learner/batch-settings
kubectl -n ${{ namespace }} describe deployment ${{ app }} | grep -A3 'Environment Variables from'
kubectl -n ${{ namespace }} get configmaps -o custom-columns=NAME:.metadata.name,SIZE:.data.BATCH_SIZE
echo ${{ maps[1] }} > /home/learner/batch-settings/source.txt

# step: change
kubectl -n ${{ namespace }} patch configmap ${{ maps[1] }} --patch 'data: {BATCH_SIZE: "${{ size }}"}'
kubectl -n ${{ namespace }} rollout restart deployment/${{ app }}
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}

# step: clean
kubectl -n ${{ namespace }} describe cronjob summary | grep -A4 Volumes
kubectl -n ${{ namespace }} delete configmap ${{ maps[4] }} ${{ maps[5] }}
