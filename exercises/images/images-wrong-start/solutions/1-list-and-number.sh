# step: image
cat > images-wrong-start/Dockerfile <<'DOCKERFILE'
FROM busybox:1.37
COPY serve.sh /app/serve.sh
RUN adduser -D -H -u ${{ uid }} app
USER ${{ uid }}
ENTRYPOINT ["sh", "/app/serve.sh"]
CMD ["hello"]
DOCKERFILE
podman build -t ${{ repository }}:1.1 images-wrong-start
podman push ${{ repository }}:1.1

# step: deployment
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          image: ${{ repository }}:1.1
          command: null
          args: [${{ greeting }}]'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
