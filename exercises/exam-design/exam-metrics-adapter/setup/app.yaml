apiVersion: v1
kind: ConfigMap
metadata:
  name: metrics-script
data:
  convert.sh: |
    mkdir -p /tmp/www
    httpd -p ${{ port }} -h /tmp/www
    while true; do
      sed 's/^/app_/; s/=/ /' /input/current > /tmp/next
      mv /tmp/next /tmp/www/metrics
      if [ -s /tmp/www/metrics ]; then sleep 30; else sleep 2; fi
    done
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
        - name: app
          image: busybox:1.37
          command:
            - sh
            - -c
            - mkdir -p /var/stats; while true; do echo readings=${{ total }} > /var/stats/current; sleep 600; done
