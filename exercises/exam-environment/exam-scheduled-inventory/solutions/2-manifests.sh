# step: access
kubectl apply -f - <<'EOF'
apiVersion: v1
kind: ServiceAccount
metadata: {name: ${{ account }}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: ${{ role }}}
rules:
  - {apiGroups: ["", apps], resources: [services, deployments], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: ${{ role }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: ${{ role }}}
subjects: [{kind: ServiceAccount, name: ${{ account }}}]
EOF

# step: account
kubectl patch cronjob ${{ cron }} --patch 'spec: {jobTemplate: {spec: {template: {spec: {serviceAccountName: ${{ account }}}}}}}'

# step: run
kubectl get cronjob ${{ cron }} -o json |
  jq '{apiVersion, kind: "Job", metadata: {name: "${{ job }}"}, spec: .spec.jobTemplate.spec}' | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ job }} --timeout=60s
