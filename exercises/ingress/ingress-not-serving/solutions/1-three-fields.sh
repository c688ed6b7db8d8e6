# step: mend
kubectl get ingressclass
kubectl get services
# The same three changes can be made with `kubectl edit ingress ${{ name }}`.
kubectl patch ingress ${{ name }} --type=json --patch '
- {op: replace, path: /spec/ingressClassName, value: nginx}
- {op: replace, path: /spec/rules/0/http/paths/0/pathType, value: Prefix}
- {op: replace, path: /spec/rules/0/http/paths/1/backend/service/port/number, value: ${{ api_port }}}'
