# question: cannot-pull
kubectl run shop --image=nginx:1.72
timeout 90 sh -c 'until kubectl get pod shop | grep -q ImagePullBackOff; do sleep 0.3; done'

# question: other-namespace
kubectl delete pod shop --now
kubectl create namespace finance
kubectl wait --for=create serviceaccount/default -n finance
kubectl run billing --image=nginx:1.27 --labels=app=billing -n finance
kubectl wait --for=condition=Ready pod/billing -n finance --timeout=60s

# question: two-labels
kubectl run apple --image=nginx:1.27 --labels=app=shop,env=prod
kubectl run cherry --image=nginx:1.27 --labels=app=shop,env=test
kubectl run lemon --image=nginx:1.27 --labels=app=blog,env=test
kubectl run mango --image=nginx:1.27 --labels=app=shop,env=test,team=sales
kubectl wait --for=condition=Ready pods --all --timeout=60s

# question: unknown-field
cat > wiki.yaml <<'END'
apiVersion: v1
kind: Pod
metadata:
  name: wiki
labels:
  team: sales
spec:
  containers:
  - name: web
    image: nginx:1.27
END
