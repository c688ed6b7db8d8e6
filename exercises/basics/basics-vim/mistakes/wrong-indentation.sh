# fails: change/image delete/draft add/team
# step: add
sed -i '/app:/a\  team: ${{ team }}' pod.yaml
