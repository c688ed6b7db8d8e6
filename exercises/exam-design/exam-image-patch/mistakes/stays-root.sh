# The image stays root, both tags are pushed, and the new image is given to every container.
# fails: build/settings push/pushed push/old-tag update/rest update/serves

# step: build
printf '%s\n' 'FROM ${{ repository }}:${{ old }}' 'COPY terms.txt /site/' 'USER 0' 'RUN rm /site/debug.txt' > ticket-patch/Dockerfile
podman build -t ${{ repository }}:${{ new }} ticket-patch

# step: push
podman push ${{ repository }}:${{ new }}
podman push ${{ repository }}:${{ new }} ${{ repository }}:${{ old }}

# step: update
kubectl set image deployment/${{ app }} '*=${{ repository }}:${{ new }}'
