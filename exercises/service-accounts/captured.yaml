# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f exporter.yaml
  output: |
    Error from server (Forbidden): error when creating "exporter.yaml": pods "exporter" is forbidden: error looking up service account default/reports: serviceaccount "reports" not found
- command: |
    kubectl create serviceaccount reports
    kubectl apply -f exporter.yaml
    kubectl wait --for=condition=Ready pod/exporter --timeout=60s
  output: |
    serviceaccount/reports created
    pod/exporter created
    pod/exporter condition met
- command: |
    kubectl exec exporter -- ls /var/run/secrets/kubernetes.io/serviceaccount
  output: |
    ca.crt
    namespace
    token
- command: |
    kubectl exec exporter -- sh -c "$(cat list-pods.sh)" | jq -r '.code, .message'
  output: |
    403
    pods is forbidden: User "system:serviceaccount:default:reports" cannot list resource "pods" in API group "" in the namespace "default"
- command: |
    kubectl create role pod-lister --verb=list --resource=pods
    kubectl create rolebinding reports-list-pods --role=pod-lister --serviceaccount=default:reports
  output: |
    role.rbac.authorization.k8s.io/pod-lister created
    rolebinding.rbac.authorization.k8s.io/reports-list-pods created
- command: |
    kubectl exec exporter -- sh -c "$(cat list-pods.sh)" | jq -r '.items[].metadata.name'
  output: |
    exporter
- command: |
    kubectl get rolebindings -o wide
    kubectl describe role pod-lister
    kubectl auth can-i list pods --as=system:serviceaccount:default:reports
  output: |
    NAME                ROLE              AGE   USERS   GROUPS   SERVICEACCOUNTS
    reports-list-pods   Role/pod-lister   0s                     default/reports
    Name:         pod-lister
    Labels:       <none>
    Annotations:  <none>
    PolicyRule:
      Resources  Non-Resource URLs  Resource Names  Verbs
      ---------  -----------------  --------------  -----
      pods       []                 []              [list]
    yes
- command: |
    kubectl create token reports --duration=30m > reports.token
    jq -R 'split(".")[1] | @base64d | fromjson | {sub, seconds: (.exp - .iat)}' reports.token
  output: |
    {
      "sub": "system:serviceaccount:default:reports",
      "seconds": 1800
    }
- command: |
    kubectl apply -f uploader.yaml
    kubectl wait --for=condition=Ready pod/uploader --timeout=60s
    kubectl exec uploader -- cat /var/run/identity/token | jq -R 'split(".")[1] | @base64d | fromjson | {sub, aud}'
  output: |
    pod/uploader created
    pod/uploader condition met
    {
      "sub": "system:serviceaccount:default:reports",
      "aud": [
        "archive"
      ]
    }
