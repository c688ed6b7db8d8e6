# Another Service is changed so that it selects the Pod.
# fails: list/rest find/rest find/service request/rest

# step: find
kubectl -n ${{ ns }} set selector service ${{ services[2] }} app=tiles
echo ${{ services[2] }} > service-inventory/service.txt
