apiVersion: apps/v1
kind: Deployment
metadata:
  name: forecast
spec:
  selector:
    matchLabels: {app: forecast}
  template:
    metadata:
      labels: {app: forecast}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: busybox:1.37
          command:
            - sh
            - -c
            - |
              mkdir /tmp/test /tmp/live
              echo test page > /tmp/test/index.html
              echo production ${{ page }} > /tmp/live/index.html
              httpd -p 8000 -h /tmp/test
              exec httpd -f -p 8001 -h /tmp/live
---
apiVersion: v1
kind: Service
metadata:
  name: forecast
spec:
  selector: {app: forecast}
  ports:
    - {name: test, port: 80, targetPort: 8000}
    - {name: production, port: ${{ port }}, targetPort: 8001}
