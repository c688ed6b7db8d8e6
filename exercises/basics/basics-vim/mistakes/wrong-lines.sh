# fails: change/image delete/draft add/team
# step: change
sed -i 's/nginx:1.27/nginx:1.27${{ minor }}/' pod.yaml

# step: delete
sed -i '/app:/d' pod.yaml

# step: add
sed -i '/draft:/a\    teams: ${{ team }}' pod.yaml
