# fails: diagnose/checkout checkout/traffic

# step: diagnose
echo NC | tee checkout-flag.txt > search-flag.txt

# step: checkout
kubectl get vs checkout -o json | jq '.spec.http[0].route |= .[:1]' | kubectl replace -f -
