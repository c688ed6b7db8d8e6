# step: logs
kubectl apply -f - <<EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: ${{ role }} }
rules:
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  - {apiGroups: [""], resources: [pods], verbs: [watch, list, get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: ${{ role }} }
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ${{ role }} }
subjects:
  - {kind: User, name: ${{ reader }} }
EOF

# step: one-object
kubectl create clusterrole ${{ editor }} --verb=patch,update,get --resource=cm --resource-name=${{ maps[0] }}
kubectl create rolebinding texts --clusterrole=${{ editor }} --user=${{ editor }}
