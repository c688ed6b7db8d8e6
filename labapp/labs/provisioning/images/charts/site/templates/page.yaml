apiVersion: v1
kind: ConfigMap
metadata: {{- include "metadata" . | nindent 2 }}
data:
  index.html: {{ printf "<title>%v</title>\n<p>%v</p>\n" .Values.page.title .Values.page.text | quote }}
