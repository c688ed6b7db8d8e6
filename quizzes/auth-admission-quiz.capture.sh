# question: api-group
kubectl create namespace shop
kubectl apply -n shop -f - <<'END'
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: cronjobs}
rules:
  - {apiGroups: [""], resources: [cronjobs], verbs: [list]}
END
kubectl create rolebinding cronjobs -n shop --role=cronjobs --user=support

# question: unauthorized
# A token lasts at least ten minutes. One that is no longer valid for another reason gets the same answer.
kubectl create serviceaccount old
kubectl config set-credentials old --token="$(kubectl create token old)"
kubectl delete serviceaccount old
kubectl config set-context --current --user=old
timeout 60 sh -c 'until kubectl get pods 2>&1 | grep "logged in"; do sleep 0.5; done'
