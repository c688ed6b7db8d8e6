# step: names
(cd kustomize-first && kustomize create --autodetect --namespace ${{ namespace }} --nameprefix ${{ prefix }})

# step: settings
(cd kustomize-first && kustomize edit add patch --kind Deployment --patch '
- {op: replace, path: /spec/replicas, value: ${{ replicas }}}
- {op: replace, path: /spec/template/spec/containers/0/image, value: "lab.test/app:${{ tag }}"}')

# step: apply
kustomize build kustomize-first | kubectl create -f -
