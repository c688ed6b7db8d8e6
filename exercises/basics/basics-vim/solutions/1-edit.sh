# step: change
# In vim, type /image and Enter, then i. Change the tag, press Esc, and type :wq and Enter.
# A script cannot press keys, so it makes the same change with the program sed.
sed -i 's/nginx:1.27/nginx:1.${{ minor }}/' pod.yaml

# step: delete
# In vim, type /draft and Enter, then dd, then :wq and Enter. This does the same:
sed -i '/draft/d' pod.yaml

# step: add
# In vim, type /app: and Enter, then o. Type the label, press Esc, and type :wq and Enter. This does the same:
sed -i '/app:/a\    team: ${{ team }}' pod.yaml
