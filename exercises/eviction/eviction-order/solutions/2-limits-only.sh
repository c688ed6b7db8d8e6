# step: predict
printf '%s\r\n' ${{ order | join(" ") | upper }} > order.txt

# step: protect
kubectl apply -f - <<'YAML'
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: shop-critical},
 value: ${{ priority }}, globalDefault: false, preemptionPolicy: Never}
YAML
# With no requests, they default to the limits.
kubectl set resources deployment/payments --limits=cpu=0.25,memory=0.25Gi
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"priorityClassName": "shop-critical"}}}}'
