set -e
charts=$(mktemp -d)
trap 'rm -rf "$charts"' EXIT
cd "$charts"
mkdir -p greeter/templates dictionary/templates

printf '%s\n' 'apiVersion: v2' 'name: greeter' 'version: 1.3.0' > greeter/Chart.yaml
printf '%s\n' 'replicas: 1' 'port: 80' 'greeting: Hello' 'language: ${{ language }}' > greeter/values.yaml
cat > greeter/templates/all.yaml <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: greeter
          image: busybox:1.37
          command: [sh, -c, "echo $LANGUAGE $GREETING > /tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          env:
            - name: GREETING
              value: {{ .Values.greeting | quote }}
            - name: LANGUAGE
              value: {{ .Values.language | quote }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    app: {{ .Release.Name }}
  ports:
    - port: {{ .Values.port }}
      targetPort: 8080
EOF

printf '%s\n' 'apiVersion: v2' 'name: dictionary' 'version: 0.6.0' > dictionary/Chart.yaml
cat > dictionary/templates/all.yaml <<'EOF'
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ legacy }}
data:
  languages: de en fr nl
---
apiVersion: v1
kind: Secret
metadata:
  name: ${{ legacy }}-${{ logins[0] }}
  annotations: {helm.sh/resource-policy: keep}
stringData:
  password: for-the-editors
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ legacy }}-${{ claims[0] }}
  annotations: {helm.sh/resource-policy: keep}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 8Mi}
EOF

# Later revisions inherit the label. A release that is uninstalled and installed again does not have it.
helm install ${{ release }} ./greeter -n ${{ namespace }} --labels origin=platform \
  --set replicas=2,port=${{ port }},greeting=${{ greeting }}
helm install ${{ legacy }} ./dictionary -n ${{ namespace }}
