# fails: checkout/lasting

# step: checkout
kubectl get dr checkout -o json | jq '.spec.subsets[1].labels = {track: "canary"}' | kubectl replace -f -
kubectl label pods -l app=checkout,version=v2 track=canary
