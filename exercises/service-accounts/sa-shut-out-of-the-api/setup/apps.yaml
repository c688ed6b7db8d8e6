${% set grants = [
  ("[pods]", "[get]"),
  ("[pods]", "[get, list]"),
  ("[pods, secrets]", "[get, list, create, delete]"),
  ("[configmaps]", "[get, list]"),
] %}
${% for resources, verbs in grants %}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${{ accounts[loop.index0] }}
${% if loop.last %}
automountServiceAccountToken: false
${% endif %}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ${{ roles[loop.index0] }}
rules:
  - {apiGroups: [""], resources: ${{ resources }}, verbs: ${{ verbs }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ${{ roles[loop.index0] }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ${{ roles[loop.index0] }}}
subjects:
  - {kind: ServiceAccount, name: ${{ accounts[loop.index0] }}, namespace: ${{ namespace }}}
${% endfor %}
${% for name, resource in [(lister, "pods"), (loader, "configmaps")] %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ name }}
spec:
  selector:
    matchLabels: {app: ${{ name }}}
  template:
    metadata:
      labels: {app: ${{ name }}}
    spec:
${% if loop.last %}
      serviceAccountName: ${{ accounts[3] }}
${% endif %}
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: curlimages/curl:8.16.0
          command:
            - sh
            - -c
            - |
              d=/var/run/secrets/kubernetes.io/serviceaccount
              while true; do
                if token=$(cat $d/token); then
                  curl -sS -m 5 --cacert $d/ca.crt -H "Authorization: Bearer $token" -w '\nHTTP %{http_code}\n' \
                    https://kubernetes.default.svc/api/v1/namespaces/${{ namespace }}/${{ resource }} |
                    grep -E '^(HTTP|  "message")'
                fi
                sleep 8
              done
${% endfor %}
