revision() {
  kubectl wait deployment/checkout-v1 --timeout=2m --for="jsonpath={.metadata.annotations.deployment\.kubernetes\.io/revision}=$1"
}
revision 1
kubectl patch deployment checkout-v1 --patch '{
  "metadata": {"annotations": {"kubernetes.io/change-cause": "pipeline: bring every deployment up to date"}},
  "spec": {"template": {"spec": {"containers": [{"name": "app", "image": "lab.test/app:v2"}]}}}}'
revision 2
until [ "$(curl -s -m 5 -o /dev/null -w '%{http_code}' checkout.${{ namespace }})" = 500 ]; do sleep 0.1; done
