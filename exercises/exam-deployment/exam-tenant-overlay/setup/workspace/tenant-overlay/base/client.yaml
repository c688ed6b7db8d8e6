apiVersion: apps/v1
kind: Deployment
metadata:
  name: client
spec:
  replicas: 1
  selector:
    matchLabels: {app: client}
  template:
    metadata:
      labels: {app: client}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: poller
          image: busybox:1.36
          command: [sh, -c, "while true; do wget -q -T 3 -O - $API_URL; sleep $INTERVAL; done"]
          env:
            - name: INTERVAL
              value: "30"
            - name: API_URL
              value: http://api:${{ port }}/status
