# A subset with no labels has every pod, so v2 gets only a third of its share.
# fails: search/traffic

# step: search
kubectl get dr search -o json | jq '.spec.subsets += [{name: "canary"}]' | kubectl replace -f -
