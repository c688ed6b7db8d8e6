# With no shell, `>` is only a word to print. And the sidecar alone mounts the volume for the log.
# fails: init/page sidecar/streams

# step: init
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"volumes": [{"name": "site", "emptyDir": {}}],
  "initContainers": [{"name": "${{ init }}", "image": "busybox:1.37", "command": ["echo", "notice ${{ notice }}", ">", "/www/index.html"],
    "volumeMounts": [{"name": "site", "mountPath": "/www"}]}],
  "containers": [{"name": "web", "volumeMounts": [{"name": "site", "mountPath": "/www"}]}]}}}}'

# step: sidecar
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"volumes": [{"name": "logs", "emptyDir": {}}],
  "containers": [{"name": "${{ sidecar }}", "image": "busybox:1.37", "command": ["tail", "-F", "${{ logs }}/access.log"],
    "volumeMounts": [{"name": "logs", "mountPath": "${{ logs }}"}]}]}}}}'
kubectl rollout status deployment/${{ app }}
