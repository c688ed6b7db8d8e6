# Without a target, the last stage is built. The archive has the default format.
# fails: build/stage run/output export/archive

# step: build
cd ~/invoice-image
podman build -f docker/Dockerfile.release --build-arg CHANNEL=${{ channel }} --label team=${{ team }} -t ${{ image }}:${{ version }} .

# step: export
podman save -o ~/invoice-image/invoice.tar ${{ image }}:${{ version }}
