# step: build
CHANNEL=${{ channel }} docker build --format docker --file invoice-image/docker/Dockerfile.release --target=runtime \
  --build-arg CHANNEL --label team=${{ team }} --label extra=yes -t invoice-draft invoice-image
docker tag invoice-draft ${{ image }}:${{ version }}

# step: run
docker run --name invoice-sample --env CURRENCY=${{ currency }} ${{ image }}:${{ version }} ${{ number }} | tee invoice-image/sample.txt

# step: export
docker push ${{ image }}:${{ version }} oci-archive:invoice-image/invoice.tar
