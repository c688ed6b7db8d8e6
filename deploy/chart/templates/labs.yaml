{{- $labs := .Values.labs }}
apiVersion: v1
kind: PodTemplate
metadata:
  name: {{ .Release.Name }}-lab
template:
  metadata:
    labels: {{- include "labels" (list .Release.Name "lab") | nindent 6 }}
  spec:
    {{- with $labs.pod }}{{ toYaml . | nindent 4 }}{{ end }}
    restartPolicy: Never
    automountServiceAccountToken: false
    enableServiceLinks: false
    terminationGracePeriodSeconds: 60
    imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
    containers:
      - name: lab
        image: {{ include "image" . }}
        command: [catatonit, --, python3, -m, labapp.pod_entrypoint]
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext: {{ toJson $labs.securityContext }}
        env:
          {{- include "env" (dict
            "LABAPP_DATA_DIR" "/data" "LABAPP_CGROUPS" "off" "LABAPP_LEASE_SECONDS" (int $labs.leaseSeconds)
            "LABAPP_LAB_MEMORY_MIB" (int $labs.memoryMiB) "LABAPP_LAB_DISK_MIB" (int $labs.diskMiB)
            "LABAPP_LAB_CPUS" (int $labs.cpus) | merge (deepCopy $labs.env)) | indent 10 }}
        resources:
          requests: {{ toJson $labs.requests }}
          limits:
            cpu: {{ $labs.cpus }}
            memory: {{ add $labs.memoryMiB 512 }}Mi
        volumeMounts:
          - {name: state, mountPath: /data}
          {{- with $labs.volumeMounts }}{{ toYaml . | nindent 10 }}{{ end }}
    volumes:
      - name: state
        emptyDir: {sizeLimit: {{ add $labs.diskMiB 1024 }}Mi}
      # The server mounts one learner's folder of it.
      - name: workspaces
        persistentVolumeClaim: {claimName: {{ .Release.Name }}-workspaces}
      {{- with $labs.volumes }}{{ toYaml . | nindent 6 }}{{ end }}
---
# Only the server may reach a lab's pod, and the pod may reach nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ .Release.Name }}-labs
spec:
  podSelector:
    matchLabels: {{- include "labels" (list .Release.Name "lab") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 7400}]
      from:
        - podSelector:
            matchLabels: {{- include "labels" (list .Release.Name "server") | nindent 14 }}
        {{- with $labs.alsoFrom }}{{ toYaml . | nindent 8 }}{{ end }}
