# The base is the tag latest, and the init container keeps the old image.
# fails: build/content push/pushed update/images

# step: build
printf '%s\n' 'FROM ${{ repository }}' 'COPY terms.txt /site/' 'USER 0' 'RUN rm /site/debug.txt' 'USER ${{ uid }}' > ticket-patch/Dockerfile
podman build -t ${{ repository }}:${{ new }} ticket-patch

# step: update
kubectl set image deployment/${{ app }} web=${{ repository }}:${{ new }}
