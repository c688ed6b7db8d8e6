# The URL has the pod's port in place of the Service's.
# fails: ready/ready answer/answers

# step: ready
kubectl patch configmap ${{ app }}-settings --patch '{"data": {"DEPENDENCY_URL": "http://${{ service }}:8080/"}}'
kubectl delete pods -l app=${{ app }}
kubectl wait pods -l app=${{ app }} --for=condition=Initialized --timeout=90s
