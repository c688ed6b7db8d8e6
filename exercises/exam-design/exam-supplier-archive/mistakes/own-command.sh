# The arguments replace the command of the image, so no server starts.
# fails: run/serves

# step: run
kubectl run ${{ pod }} --image=${{ repository }}:${{ version }} --port=${{ ports[0] }} -- sleep 3600
kubectl wait --for=condition=Ready pod/${{ pod }} --timeout=60s
