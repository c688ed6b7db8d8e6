apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-page
data:
  GREETING: {{ .Values.page.greeting | quote }}
  LANGUAGE: {{ .Values.page.language | quote }}
