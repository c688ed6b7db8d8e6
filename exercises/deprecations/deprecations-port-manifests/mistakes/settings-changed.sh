# Everything works, but each object gains or loses a setting.
# fails: ingress/live cronjob/file cronjob/live budget/no-others

# step: ingress
kubectl create ingress ${{ app }} --class=nginx --rule='${{ host }}/api*=${{ app }}:${{ port }}' \
  --default-backend=${{ app }}:${{ port }} --dry-run=client -o yaml > ~/old-release/ingress.yaml
kubectl apply -f ~/old-release/ingress.yaml

# step: cronjob
kubectl create cronjob digest --image=busybox:1.37 --schedule='${{ minute }} ${{ hour }} * * *' --dry-run=client -o yaml \
  -- echo digest sent | yq '.spec.timeZone = "${{ zone }}"' > ~/old-release/cronjob.yaml
kubectl apply -f ~/old-release/cronjob.yaml

# step: budget
kubectl create pdb ${{ app }} --min-available=1 --selector='app notin (scratch)' --dry-run=client -o yaml \
  > ~/old-release/budget.yaml
kubectl apply -f ~/old-release/budget.yaml
