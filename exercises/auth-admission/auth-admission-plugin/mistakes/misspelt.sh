# The API server refuses to start with a plugin that it does not know.
# fails: enable/always-pull enable/node-restriction replace/template-kept

# step: enable
ssh controlplane sed -i s/=NodeRestriction/=NodeRestriction,AlwaysPullImage/ /etc/kubernetes/manifests/kube-apiserver.yaml

# step: replace
# kubectl gets no answer.
