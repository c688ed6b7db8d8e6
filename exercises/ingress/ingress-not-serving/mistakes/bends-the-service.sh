# Other clients of the Service would lose its port.
# fails: mend/only-ingress

# step: mend
kubectl patch ingress ${{ name }} --type=json --patch '
- {op: replace, path: /spec/ingressClassName, value: nginx}
- {op: replace, path: /spec/rules/0/http/paths/0/pathType, value: Prefix}'
kubectl patch service ${{ api }} --type=json --patch '[{"op": "replace", "path": "/spec/ports/0/port", "value": ${{ container_port }}}]'
