# The annotation lets the check recognise the Pod, even if its label is removed.
pod=$(kubectl get pods -l app=${{ apps[1] }} -o jsonpath='{.items[0].metadata.name}')
kubectl label pod "$pod" state=faulty
kubectl annotate pod "$pod" problem='Answers slowly'
