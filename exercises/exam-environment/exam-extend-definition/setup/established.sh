# kubectl wait fails at once while a new definition has no conditions.
timeout 60 sh -c 'until kubectl wait --for=condition=Established crd/${{ crd }}; do sleep 0.3; done'
