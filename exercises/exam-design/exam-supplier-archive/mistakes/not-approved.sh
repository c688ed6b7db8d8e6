# A search for the word "approved" also finds "not-approved".
# fails: find/tag push/pushed run/pod

# step: find
podman load -i supplier-delivery/tracking.tar
echo ${{ tags[1] }} > supplier-delivery/approved.txt

# step: push
podman push supplier/tracking:${{ tags[1] }} ${{ repository }}:${{ version }}

# step: run
kubectl run ${{ pod }} --image=${{ repository }}:${{ version }} --port=${{ ports[1] }}
