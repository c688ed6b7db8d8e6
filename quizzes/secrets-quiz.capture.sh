# question: one-byte-more
kubectl create secret generic db --from-literal=password=$'tulip\n'
