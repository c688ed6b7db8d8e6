{{- $server := .Values.server }}
{{- if gt (int (.Values.replicas | default 1)) 1 }}
# Several servers cannot mount the data claim, where a single server of an earlier release kept the session key.
# This moves the key into the database. Until it has, the servers refuse to start.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-session-key-{{ .Release.Revision }}
spec:
  template:
    spec:
      {{- with $server.pod }}{{ toYaml . | nindent 6 }}{{ end }}
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      containers:
        - name: session-key
          image: {{ include "image" . }}
          command: [python3, -m, labapp.db.shared]
          securityContext:
            allowPrivilegeEscalation: false
            seccompProfile: {type: RuntimeDefault}
            capabilities: {drop: [ALL]}
          env:
            {{- include "env" (dict "LABAPP_DATA_DIR" "/data" | merge (deepCopy $server.env)) | indent 12 }}
            - name: LABAPP_DATABASE_URL
              valueFrom: {secretKeyRef: {name: {{ quote .Values.databaseSecret }}, key: url}}
          resources: {{ toJson $server.resources }}
          volumeMounts:
            - {name: data, mountPath: /data}
            {{- with $server.volumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: {{ .Release.Name }}-data}}
        {{- with $server.volumes }}{{ toYaml . | nindent 8 }}{{ end }}
{{- end }}
