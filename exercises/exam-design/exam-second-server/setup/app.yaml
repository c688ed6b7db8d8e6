apiVersion: v1
kind: ConfigMap
metadata:
  name: server-settings
data:
  PORT: "8080"
  SHOP_ID: ${{ shop }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}
spec:
  selector:
    matchLabels: {app: ${{ app }}}
  template:
    metadata:
      labels: {app: ${{ app }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: shop
          image: busybox:1.37
          command: [sh, -c, "echo shop of $SHOP_ID > /tmp/index.html; exec httpd -f -p $PORT -h /tmp"]
          envFrom:
            - configMapRef: {name: server-settings}
          ports:
            - {name: shop, containerPort: 8080}
        - name: admin
          image: busybox:1.37
          command: [sh, -c, "sleep 1; echo admin of $SHOP_ID > /tmp/index.html; exec httpd -f -p $PORT -h /tmp"]
          envFrom:
            - configMapRef: {name: server-settings}
          ports:
            - {name: admin, containerPort: 8080}
---
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}
spec:
  selector: {app: ${{ app }}}
  ports:
    - {name: shop, port: 80, targetPort: shop}
    - {name: admin, port: 81, targetPort: admin}
