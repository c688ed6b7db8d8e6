${% for name in [lister, scaler, cleaner] %}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${{ name }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ${{ name }}
rules:
${% if name == lister %}
  - {apiGroups: [""], resources: [services, deployments], verbs: [get, list]}
${% elif name == scaler %}
  - {apiGroups: [apps], resources: [deployments], verbs: [get]}
  - {apiGroups: [apps], resources: [scale], verbs: [get, patch, update]}
${% else %}
  - {apiGroups: [batch], resources: [jobs], verbs: [list, delete]}
${% endif %}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ${{ name }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ${{ name }} }
subjects:
${% if name == cleaner %}
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: ${{ name }} }
${% else %}
  - {kind: ServiceAccount, name: ${{ name }}, namespace: ${{ namespace }} }
${% endif %}
${% endfor %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  replicas: 0
  selector:
    matchLabels: {app: ${{ app }} }
  template:
    metadata:
      labels: {app: ${{ app }} }
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - {name: worker, image: "busybox:1.37", command: [sleep, "86400"]}
