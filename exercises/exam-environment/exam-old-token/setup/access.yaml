apiVersion: v1
kind: Namespace
metadata:
  name: ${{ shared }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: rates, namespace: ${{ shared }}}
data: {standard: "19"}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${{ account }}
automountServiceAccountToken: false
${% for owner in owners %}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${{ owner }}
---
apiVersion: v1
kind: Secret
metadata:
  name: ${{ secrets[loop.index0] }}
  annotations:
    kubernetes.io/service-account.name: ${{ owner }}
type: kubernetes.io/service-account-token
${% endfor %}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: read-rates, namespace: ${{ shared }}}
rules:
  - {apiGroups: [""], resources: [configmaps], resourceNames: [rates], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: manage-data, namespace: ${{ shared }}}
rules:
  - {apiGroups: [""], resources: [configmaps, secrets], verbs: ["*"]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: maintenance, namespace: ${{ shared }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: manage-data}
subjects:
${% for owner in owners | sort %}
  - {kind: ServiceAccount, name: ${{ owner }}, namespace: ${{ namespace }}}
${% endfor %}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: ${{ account }}, namespace: ${{ shared }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: read-rates}
subjects:
  - {kind: ServiceAccount, name: ${{ account }}, namespace: ${{ shared }}}
