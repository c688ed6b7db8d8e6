apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: ${{ app }}
spec:
  replicas: 2
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}, traffic: live}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: server
          image: nginx:1.27
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            tcpSocket: {port: 8080}
            periodSeconds: 2
          volumeMounts:
            - {name: conf, mountPath: /etc/nginx/conf.d}
            - {name: data, mountPath: /data}
      volumes:
        - name: conf
          configMap: {name: ${{ app }}}
        - name: data
          emptyDir: {}
