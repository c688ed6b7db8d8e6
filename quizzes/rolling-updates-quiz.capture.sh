# question: renumbered
released() {
  kubectl annotate deployment api kubernetes.io/change-cause="$1" --overwrite
  kubectl rollout status deployment/api --timeout=120s
}
kubectl create deployment api --image=nginx:1.27
released "First release"
kubectl set env deployment/api SEARCH=fast
released "Faster search"
kubectl set env deployment/api CACHE=new
released "New cache"

# question: deadline
kubectl patch deployment api --patch '{"spec": {"progressDeadlineSeconds": 2}}'
kubectl set image deployment/api nginx=nginx:1.91
kubectl wait --for=condition=Progressing=false deployment/api --timeout=120s

# question: nothing-happens
kubectl create namespace paused
kubectl config set-context --current --namespace=paused
kubectl create deployment api --image=nginx:1.27
kubectl rollout status deployment/api --timeout=120s
kubectl rollout pause deployment/api
kubectl set image deployment/api nginx=nginx:1.28
kubectl wait --for=condition=Progressing=Unknown deployment/api --timeout=120s
