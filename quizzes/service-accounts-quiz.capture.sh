# question: forbidden
kubectl create namespace shop
kubectl create serviceaccount watcher -n shop
kubectl create role watcher -n shop --verb=list --resource=pods
kubectl create rolebinding watcher -n shop --role=watcher --serviceaccount=shop:watcher
kubectl create deployment watcher -n shop --image=curlimages/curl:8.16.0 -- sh -c '
  cd /var/run/secrets/kubernetes.io/serviceaccount
  until curl -s --cacert ca.crt -H "Authorization: Bearer $(cat token)" \
    https://kubernetes.default.svc/api/v1/namespaces/shop/pods; do sleep 1; done
  echo; sleep 3600'
timeout 90 sh -c 'until kubectl logs deployment/watcher -n shop | grep 403; do sleep 0.5; done'
