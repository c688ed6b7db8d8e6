# The rule against root is gone, and so is the greeting.
# fails: image/user deployment/non-root deployment/greets

# step: image
sed -i 's|^ENTRYPOINT .*|ENTRYPOINT ["sh", "/app/serve.sh"]|' images-wrong-start/Dockerfile
podman build -t ${{ repository }}:1.1 images-wrong-start
podman push ${{ repository }}:1.1

# step: deployment
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"securityContext": null,
  "containers": [{"name": "app", "image": "${{ repository }}:1.1", "command": null}]}}}}'
kubectl rollout status deployment/${{ app }}
