# step: build
kubectl -n ${{ namespace }} get deployment ${{ app }} -o wide
podman pull ${{ repository }}:${{ old }}
podman image inspect ${{ repository }}:${{ old }} | jq '.[0].Config'
cat > ~/ticket-patch/Dockerfile <<'EOF'
FROM ${{ repository }}:${{ old }}
COPY terms.txt /site/terms.txt
USER 0
RUN rm /site/debug.txt
USER ${{ uid }}
EOF
podman build -t ${{ repository }}:${{ new }} ~/ticket-patch

# step: push
podman push ${{ repository }}:${{ new }}

# step: update
kubectl -n ${{ namespace }} set image deployment/${{ app }} \
  verify=${{ repository }}:${{ new }} web=${{ repository }}:${{ new }}
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s
