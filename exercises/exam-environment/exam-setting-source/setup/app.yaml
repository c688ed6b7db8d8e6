${% set data = [
  '{BATCH_SIZE: "50", RETRIES: "3"}',
  '{BATCH_SIZE: "120", WORKERS: "4"}',
  '{BATCH_SIZE: "10", RETRIES: "8"}',
  '{columns: "date,total"}',
  '{BATCH_SIZE: "120", WORKERS: "2"}',
  '{columns: "date,count"}',
] %}
${% for name in maps | sort %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ name }}
data: ${{ data[maps.index(name)] }}
${% endfor %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels:
      app: ${{ app }}
  template:
    metadata:
      labels:
        app: ${{ app }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          envFrom:
            - configMapRef: {name: ${{ maps[0] }}}
            - configMapRef: {name: ${{ maps[1] }}}
            - configMapRef: {name: ${{ maps[2] }}}
              prefix: REPLAY_
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: summary
spec:
  schedule: "0 4 1 * *"
  suspend: true
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: summary
              image: busybox:1.37
              command: [cat, /etc/summary/columns]
              volumeMounts:
                - {name: layout, mountPath: /etc/summary}
          volumes:
            - name: layout
              configMap: {name: ${{ maps[3] }}}
