# step: find
podman load -i ~/supplier-delivery/tracking.tar
podman images --filter label=review=approved
echo ${{ tags[0] }} > ~/supplier-delivery/approved.txt

# step: push
podman tag supplier/tracking:${{ tags[0] }} ${{ repository }}:${{ version }}
podman push ${{ repository }}:${{ version }}

# step: run
podman image inspect ${{ repository }}:${{ version }} | jq '.[0].Config.ExposedPorts'
kubectl -n ${{ namespace }} run ${{ pod }} --image=${{ repository }}:${{ version }} --port=${{ ports[0] }}
kubectl -n ${{ namespace }} wait --for=condition=Ready pod/${{ pod }} --timeout=60s
