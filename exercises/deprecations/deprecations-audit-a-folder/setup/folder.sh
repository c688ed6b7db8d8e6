kubectl apply -f - <<'EOF'
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: archives.${{ group }}
spec:
  group: ${{ group }}
  scope: Namespaced
  names: {kind: Archive, plural: archives, singular: archive}
  versions:
    - name: v1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: ${{ group }}/v1 Archive is deprecated; use ${{ group }}/v2 Archive
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                store: {type: string, description: Where the copies are kept.}
                keepDays: {type: integer, description: How many days a copy is kept.}
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                store: {type: string, description: Where the copies are kept.}
                retention:
                  type: object
                  description: When old copies are deleted.
                  properties:
                    days: {type: integer, description: How many days a copy is kept.}
                    copies: {type: integer, description: "How many copies are kept at most. By default, all."}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shelves.storage.${{ group }}
spec:
  group: storage.${{ group }}
  scope: Namespaced
  names: {kind: Shelf, plural: shelves, singular: shelf}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                slots: {type: integer}
EOF
# kubectl wait fails at once while a new definition has no conditions.
timeout 60 sh -c 'until kubectl wait --for=condition=Established crd/archives.${{ group }} crd/shelves.storage.${{ group }}; do sleep 0.3; done'

mkdir -p ~/api-audit
cd ~/api-audit
# object API-VERSION KIND adds an object to $name.yaml. Its other fields come from standard input.
object() {
  [ ! -s $name.yaml ] || echo --- >> $name.yaml
  printf 'apiVersion: %s\nkind: %s\nmetadata:\n  name: %s\n  namespace: ${{ namespace }}\n' $1 $2 $name >> $name.yaml
  cat >> $name.yaml
}
account() { object v1 ServiceAccount < /dev/null; }
role() {
  object $1 Role <<EOF
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
EOF
}
autoscaler() {
  object $1 HorizontalPodAutoscaler <<EOF
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: $name}
  maxReplicas: 3
EOF
}
policy() {
  object $1 NetworkPolicy <<EOF
spec:
  podSelector:
    matchLabels: {app: $name}
EOF
}

name=${{ files[0] }}; account; role rbac.authorization.k8s.io/v1beta1
name=${{ files[1] }}; autoscaler autoscaling/v2beta2
name=${{ files[2] }}; account; policy extensions/v1beta1; role rbac.authorization.k8s.io/v1
name=${{ files[3] }}; object ${{ group }}/v1 Archive <<EOF
spec:
  store: ${{ store }}
  keepDays: ${{ days }}
EOF
name=${{ files[4] }}; autoscaler autoscaling/v1
name=${{ files[5] }}; account; object storage.${{ group }}/v1beta1 Shelf <<EOF
spec:
  slots: 12
EOF
name=${{ files[6] }}; object v1 ConfigMap <<EOF
data:
  client.yaml: |
    apiVersion: partner.example/v1beta1
    timeout: 5s
EOF
name=${{ files[7] }}; policy networking.k8s.io/v1; autoscaler autoscaling/v2
name=${{ files[8] }}; account; role rbac.authorization.k8s.io/v1
