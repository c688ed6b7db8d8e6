apiVersion: v1
kind: Secret
metadata: {{- include "metadata" . | nindent 2 }}
data:
  password: {{ required "auth.password is required" .Values.auth.password | toString | b64enc | quote }}
---
apiVersion: v1
kind: Service
metadata: {{- include "metadata" . | nindent 2 }}
spec:
  clusterIP: None
  selector: {{- include "selector" . | nindent 4 }}
  ports:
    - {name: redis, port: 6379}
