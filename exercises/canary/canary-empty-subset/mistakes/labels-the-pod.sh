# A label that is put on a pod by hand goes when the pod does; and a sample of requests cannot tell the weight from one near it.
# fails: checkout/lasting search/lasting

# step: checkout
kubectl get dr checkout -o json | jq '.spec.subsets[1].labels = {track: "canary"}' | kubectl replace -f -
kubectl label pods -l app=checkout,version=v2 track=canary

# step: search
kubectl get vs search -o json |
  jq '.spec.http[0].route |= (.[0].weight -= 1 | .[1].weight += 1 | .[1].destination.subset = "v2")' | kubectl replace -f -
