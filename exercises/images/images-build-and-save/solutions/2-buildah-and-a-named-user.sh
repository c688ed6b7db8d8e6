# step: build
cd images-build-and-save
cat > Dockerfile <<'DOCKERFILE'
FROM docker.io/library/busybox:1.37
ARG WHERE
ENV REGION=$WHERE
WORKDIR /app
COPY report.sh .
RUN chmod 755 report.sh && adduser -D -u ${{ uid }} reporter
USER reporter
ENTRYPOINT ./report.sh
DOCKERFILE
buildah build --format docker --build-arg WHERE=${{ region }} -t ${{ image }}:${{ version }} -t ${{ image }}:${{ alias }} .

# step: save
docker save ${{ image }}:${{ version }} ${{ image }}:${{ alias }} | gzip -1 > docker.tar
buildah push ${{ image }}:${{ version }} oci-archive:oci.tar
