# The entrypoint is still in the shell form, so the script gets no greeting and exits. The script is edited too.
# fails: image/script image/arguments deployment/ready

# step: image
sed -i 's/exit 2/exit 1/' images-wrong-start/serve.sh
sed -i 's/^USER .*/USER ${{ uid }}/' images-wrong-start/Dockerfile
podman build -t ${{ repository }}:1.1 images-wrong-start
podman push ${{ repository }}:1.1

# step: deployment
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "image": "${{ repository }}:1.1", "command": null, "args": ["${{ greeting }}"]}]}}}}'
