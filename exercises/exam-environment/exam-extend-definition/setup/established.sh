kubectl wait --for=condition=Established crd/${{ crd }} --timeout=60s
