# A merge patch replaces the whole list of containers. The Service has the script's port.
# fails: container/same-app container/added share/volume expose/service

# step: container
kubectl patch deployment ${{ app }} --type=merge --patch '{"spec": {"template": {"spec": {"containers": [
  {"name": "${{ adapter }}", "image": "busybox:1.37", "command": ["sh", "/scripts/convert.sh"]}]}}}}'

# step: share
true

# step: expose
kubectl expose deployment ${{ app }} --name=${{ app }}-metrics --port=${{ port }}
