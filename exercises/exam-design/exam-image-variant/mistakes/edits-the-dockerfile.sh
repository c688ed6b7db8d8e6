# The default of the argument is edited, the label is missing, and the variable comes after the image's name.
# fails: build/sources build/settings run/output

# step: build
cd ~/invoice-image
sed -i 's/development/${{ channel }}/' docker/Dockerfile.release
podman build -f docker/Dockerfile.release --target runtime -t ${{ image }}:${{ version }} .

# step: run
podman run --rm ${{ image }}:${{ version }} -e CURRENCY=${{ currency }} ${{ number }} > ~/invoice-image/sample.txt
