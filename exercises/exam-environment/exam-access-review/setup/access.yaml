apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ${{ grants[0] }}
rules:
  - {apiGroups: [""], resources: [configmaps, secrets], verbs: [get, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ${{ grants[3] }}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get, create]}
  - {apiGroups: [""], resources: [pods], verbs: [list]}
${% set bindings = [
  ("Role", grants[0], [users[0]]),
  ("ClusterRole", "edit", [users[1]]),
  ("ClusterRole", "view", [users[0], leaver, users[2]]),
  ("Role", grants[3], [leaver, users[3]]),
] %}
${% for kind, role, members in bindings %}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ${{ grants[loop.index0] }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ${{ kind }}, name: ${{ role }}}
subjects:
${% for member in members %}
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: ${{ member }}}
${% endfor %}
${% endfor %}
