# A pod that is made again, even from a copy of this one, gets another uid.
kubectl annotate pod vault shop.example/first-uid="$(kubectl get pod vault -o jsonpath='{.metadata.uid}')"
