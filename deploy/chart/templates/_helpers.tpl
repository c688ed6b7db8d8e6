{{- define "labels" -}}
app.kubernetes.io/name: ckad-lab
app.kubernetes.io/instance: {{ index . 0 | quote }}
app.kubernetes.io/component: {{ index . 1 }}
{{- end }}

{{- define "image" -}}
{{ required "Set image to where you pushed the build of the Dockerfile." .Values.image | quote }}
{{- end }}

{{- define "env" -}}
{{- range $name, $value := . }}
- {name: {{ $name }}, value: {{ toString $value | quote }}}
{{- end }}
{{- end }}
