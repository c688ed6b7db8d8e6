# An ARG does not last into the container, so the script is edited. And a file's name does not choose its format.
# fails: build/script build/settings save/oci

# step: build
sed -i 's/unknown/${{ region }}/' images-build-and-save/report.sh
printf '%s\n' 'FROM busybox:1.37' 'COPY report.sh /' 'ARG REGION=${{ region }}' 'USER ${{ uid }}' 'CMD sh /report.sh' > images-build-and-save/Dockerfile
podman build -t ${{ image }}:${{ version }} -t ${{ image }}:${{ alias }} images-build-and-save

# step: save
podman save -o images-build-and-save/docker.tar ${{ image }}:${{ version }}
podman save -o images-build-and-save/oci.tar ${{ image }}:${{ version }}
