# step: build
cat > images-build-and-save/Dockerfile <<'DOCKERFILE'
FROM busybox:1.37
COPY report.sh /report.sh
ENV REGION=${{ region }}
USER ${{ uid }}
CMD ["sh", "/report.sh"]
DOCKERFILE
podman build -t ${{ image }}:${{ version }} images-build-and-save
podman tag ${{ image }}:${{ version }} ${{ image }}:${{ alias }}

# step: save
podman save -o images-build-and-save/docker.tar ${{ image }}:${{ version }}
podman save --format oci-archive -o images-build-and-save/oci.tar ${{ image }}:${{ version }}
