# The address is changed in the base.
# fails: overlay/base-kept

# step: client
sed -i 's#http://api:#http://${{ tenant }}-api:#' tenant-overlay/base/client.yaml
