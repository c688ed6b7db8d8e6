# step: ingress
kubectl create ingress ${{ app }} --class=nginx --rule='${{ host }}/api*=${{ app }}:http'
kubectl get ingress ${{ app }} -o yaml > ~/old-release/ingress.yaml

# step: cronjob
kubectl create cronjob digest --image=busybox:1.37 --restart=Never --schedule='${{ minute }} ${{ hour }} * * *' \
  -- echo digest sent
kubectl patch cronjob digest --patch '{"spec": {"timeZone": "${{ zone }}"}}'
kubectl get cronjob digest -o yaml > ~/old-release/cronjob.yaml

# step: budget
kubectl create pdb ${{ app }} --min-available=1 --selector='app in (${{ app }})' --dry-run=client -o yaml \
  > ~/old-release/budget.yaml
kubectl create -f ~/old-release/budget.yaml
