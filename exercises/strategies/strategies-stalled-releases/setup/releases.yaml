${% for slot, name, port in [("blue", "http", 8080), ("green", port_name, green_port)] %}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-${{ slot }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ app }}, slot: ${{ slot }}}
  template:
    metadata:
      labels: {app: ${{ app }}, slot: ${{ slot }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: busybox:1.37
          command: [sh, -c, "hostname > /tmp/index.html; exec httpd -f -p $PORT -h /tmp"]
          env:
            - {name: PORT, value: "${{ port }}"}
          ports:
            - {name: ${{ name }}, containerPort: ${{ port }}}
          readinessProbe:
            httpGet: {path: /, port: ${{ port }}}
            periodSeconds: 2
---
${% endfor %}
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}, slot: green}
  ports:
    - {port: 80, targetPort: http}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ writer }}-data
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 16Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ writer }}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ${{ writer }}}
  template:
    metadata:
      labels: {app: ${{ writer }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: writer
          image: busybox:1.36
          command: [sh, -c, "while true; do date >> /data/entries; sleep 300; done"]
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: ${{ writer }}-data}
