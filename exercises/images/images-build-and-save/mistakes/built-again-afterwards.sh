# The second name and one archive are of an earlier build, which had no USER.
# fails: build/alias save/docker

# step: build
cd images-build-and-save
printf '%s\n' 'FROM busybox:1.37' 'COPY report.sh /' 'ENV REGION=${{ region }}' 'CMD ["sh", "/report.sh"]' > Dockerfile
podman build -t ${{ image }}:${{ version }} -t ${{ image }}:${{ alias }} .

# step: save
podman save -o docker.tar ${{ image }}:${{ version }}
echo 'USER ${{ uid }}' >> Dockerfile
podman build -t ${{ image }}:${{ version }} .
podman save --format oci-archive -o oci.tar ${{ image }}:${{ version }}
