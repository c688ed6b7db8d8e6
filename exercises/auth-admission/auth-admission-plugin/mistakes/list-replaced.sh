# The new plugin takes the place of the old one, and the pods are left as they were.
# fails: enable/node-restriction replace/new-pods

# step: enable
ssh controlplane sed -i s/=NodeRestriction/=AlwaysPullImages/ /etc/kubernetes/manifests/kube-apiserver.yaml

# step: replace
# The old pods are kept.
