apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
      annotations:
        checksum/page: {{ toJson .Values.page | sha256sum | quote }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: greeter
          image: busybox:1.37
          command: [sh, -c, "echo $LANGUAGE $GREETING > /tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          envFrom:
            - configMapRef:
                name: {{ .Release.Name }}-page
