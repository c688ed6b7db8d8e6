apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "metadata" . | nindent 2 }}
spec:
  serviceName: {{ .Release.Name }}
  selector:
    matchLabels: {{- include "selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "selector" . | nindent 8 }}
    spec:
      containers:
        - name: redis
          image: "redis:{{ .Chart.AppVersion }}"
          args: [redis-server, --requirepass, $(REDISCLI_AUTH), --maxmemory, {{ .Values.maxMemory | quote }}]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef: {name: {{ .Release.Name }}, key: password}
          {{- if .Values.persistence.enabled }}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: {{ .Values.persistence.size }}}
          {{- end }}
