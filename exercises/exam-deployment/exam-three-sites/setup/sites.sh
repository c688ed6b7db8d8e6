# The same files as the starter files, which a learner may have changed in an earlier lab.
set -e
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir -p base overlays/site

cat > base/kustomization.yaml <<'EOF'
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - shop.yaml
configMapGenerator:
  - name: settings
    literals:
      - CURRENCY=USD
EOF
cat > base/shop.yaml <<'EOF'
apiVersion: v1
kind: ServiceAccount
metadata:
  name: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      serviceAccountName: shop
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: busybox:1.37
          command: [httpd, -f, -p, "8080", -h, /tmp]
          envFrom:
            - configMapRef: {name: settings}
          resources:
            requests: {memory: 8Mi}
            limits: {memory: 32Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: shop
spec:
  selector: {app: shop}
  ports:
    - {port: 80, targetPort: 8080}
EOF

${% for n in range(3) %}
cat > overlays/site/kustomization.yaml <<'EOF'
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ${{ namespace }}
nameSuffix: -${{ suffixes[n] }}
resources:
  - ../../base
labels:
  - pairs: {site: ${{ suffixes[n] }}}
    includeSelectors: true
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - CURRENCY=${{ currencies[n] }}
patches:
  - target: {kind: Deployment, name: shop}
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/resources/limits/memory
        value: ${{ limits[n] }}
EOF
kubectl apply -k overlays/site
${% endfor %}

kubectl set resources deployment/shop-${{ suffixes[0] }} --limits=memory=${{ limits[3] }}
