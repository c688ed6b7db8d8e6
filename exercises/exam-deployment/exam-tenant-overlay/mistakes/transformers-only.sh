# The toolbox is only scaled down, `images` changes the client too, and the address keeps the old name.
# fails: overlay/objects api/updated client/address apply/running apply/reaches

# step: overlay
mkdir -p tenant-overlay/customer
echo '{resources: [../base], namespace: ${{ namespace }}, namePrefix: ${{ tenant }}-}' \
  > tenant-overlay/customer/kustomization.yaml

# step: api
(cd tenant-overlay/customer && kustomize edit set replicas api=2 toolbox=0 && kustomize edit set image busybox:1.37)

# step: client
kubectl kustomize tenant-overlay/customer | grep -A 1 API_URL
