# step: image
cat > images-wrong-start/Dockerfile <<'DOCKERFILE'
FROM ${{ repository }}:1.0
USER ${{ uid }}:${{ uid }}
ENTRYPOINT ["/bin/sh", "-c", "exec sh /app/serve.sh \"$@\"", "serve"]
CMD ["hello"]
DOCKERFILE
docker build --format docker -t mended images-wrong-start
docker push mended ${{ repository }}:1.1

# step: deployment
kubectl get deployment ${{ app }} -o json | jq '.spec.template.spec |= (del(.securityContext) | .containers[0] |=
  (del(.command) + {image: "${{ repository }}:1.1", args: ["$(GREETING)"], env: [{name: "GREETING", value: "${{ greeting }}"}],
    securityContext: {runAsNonRoot: true}})) | del(.metadata.resourceVersion)' | kubectl replace -f -
kubectl rollout status deployment/${{ app }}
