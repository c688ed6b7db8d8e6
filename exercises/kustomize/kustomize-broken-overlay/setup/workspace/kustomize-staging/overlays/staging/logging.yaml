apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-api
spec:
  template:
    spec:
      containers:
        - name: server
          env:
            - name: LOG_FORMAT
              value: json
