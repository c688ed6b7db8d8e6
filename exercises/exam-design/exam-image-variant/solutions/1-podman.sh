# step: build
cd ~/invoice-image
podman build -f docker/Dockerfile.release --target runtime --build-arg CHANNEL=${{ channel }} \
  --label team=${{ team }} -t ${{ image }}:${{ version }} .

# step: run
podman run --rm -e CURRENCY=${{ currency }} ${{ image }}:${{ version }} ${{ number }} > ~/invoice-image/sample.txt

# step: export
podman save --format oci-archive -o ~/invoice-image/invoice.tar ${{ image }}:${{ version }}
