# step: diagnose
echo uh > checkout-flag.txt
echo '503 NC' > search-flag.txt

# step: checkout
kubectl get dr checkout -o json | jq '.spec.subsets += [{name: "next", labels: {app: "checkout", version: "v2"}}]' | kubectl replace -f -
kubectl get vs checkout -o json | jq '.spec.http[0].route[1].destination.subset = "next"' | kubectl replace -f -

# step: search
kubectl get dr search -o json | jq '.spec.subsets[1].name = "canary"' | kubectl replace -f -
