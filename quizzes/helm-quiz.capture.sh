# question: which-version
helm repo add tools http://charts.lab.test

# question: not-found
helm install docs tools/site --version 0.2.0 -n writers --create-namespace --set replicaCount=0
