# The server writes its own page, and the sidecar exits at once.
# fails: init/same-server init/shared sidecar/ready

# step: init
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "web",
  "command": ["sh", "-c", "mkdir /www; echo notice ${{ notice }} > /www/index.html; ${{ script }}"]}]}}}}'

# step: sidecar
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {
  "containers": [{"name": "${{ sidecar }}", "image": "busybox:1.37", "command": ["cat", "${{ logs }}/access.log"]}]}}}}'
