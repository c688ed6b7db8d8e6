{{- $server := .Values.server }}
{{- $replicas := int (.Values.replicas | default 1) }}
{{- if and (gt $replicas 1) (not .Values.databaseSecret) }}
{{- fail "replicas above 1 needs PostgreSQL, since servers cannot share SQLite. Set databaseSecret." }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ $replicas }}
  # Two releases never use one database at the same time. Labs carry on while the servers are replaced.
  strategy: {type: Recreate}
  selector:
    matchLabels: {{- include "labels" (list .Release.Name "server") | nindent 6 }}
  template:
    metadata:
      labels: {{- include "labels" (list .Release.Name "server") | nindent 8 }}
    spec:
      {{- with $server.pod }}{{ toYaml . | nindent 6 }}{{ end }}
      serviceAccountName: {{ .Release.Name }}
      enableServiceLinks: false
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      containers:
        - name: server
          image: {{ include "image" . }}
          command: [catatonit, --, python3, -m, labapp, serve, --host, 0.0.0.0]
          ports: [{name: http, containerPort: 8080}]
          securityContext:
            allowPrivilegeEscalation: false
            seccompProfile: {type: RuntimeDefault}
            # A running lab owns its workspace's files, which backups read and a deleted account loses.
            capabilities: {drop: [ALL], add: [DAC_OVERRIDE, FOWNER]}
          env:
            {{- include "env" (dict
              "LABAPP_DATA_DIR" "/data" "LABAPP_REPLICAS" $replicas "LABAPP_LOG" "json" "LABAPP_PUBLIC_URL" .Values.publicUrl
              "LABAPP_POD_TEMPLATE" (printf "%s/%s-lab" .Release.Namespace .Release.Name)
              "LABAPP_MAX_LABS" (int .Values.labs.max) "LABAPP_LEASE_SECONDS" (int .Values.labs.leaseSeconds)
              | merge (deepCopy $server.env)) | indent 12 }}
            {{- with .Values.databaseSecret }}
            - name: LABAPP_DATABASE_URL
              valueFrom: {secretKeyRef: {name: {{ quote . }}, key: url}}
            {{- end }}
          {{- with $server.envSecret }}
          envFrom:
            - secretRef:
                name: {{ quote . }}
          {{- end }}
          startupProbe: {httpGet: {path: /healthz, port: http}, periodSeconds: 2, failureThreshold: 150}
          livenessProbe: {httpGet: {path: /healthz, port: http}, timeoutSeconds: 5, failureThreshold: 6}
          resources: {{ toJson $server.resources }}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: workspaces, mountPath: /data/workspaces}
            {{- with $server.volumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        {{- if gt $replicas 1 }}
        - {name: data, emptyDir: {}}
        {{- else }}
        - {name: data, persistentVolumeClaim: {claimName: {{ .Release.Name }}-data}}
        {{- end }}
        - {name: workspaces, persistentVolumeClaim: {claimName: {{ .Release.Name }}-workspaces}}
        {{- with $server.volumes }}{{ toYaml . | nindent 8 }}{{ end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector: {{- include "labels" (list .Release.Name "server") | nindent 4 }}
  ports: [{name: http, port: 80, targetPort: http}]
{{- if .Values.ingress.enabled }}
{{- $host := (urlParse (required "An Ingress needs publicUrl." .Values.publicUrl)).hostname }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ .Release.Name }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls: [{hosts: [{{ quote $host }}], secretName: {{ quote . }}}]
  {{- end }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: {{ .Release.Name }}, port: {name: http}}}}
{{- end }}
