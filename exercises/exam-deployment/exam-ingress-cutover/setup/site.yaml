${% for colour, replicas, listens in [("blue", 1, 8080), ("green", 0, green_port)] %}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ${{ app }}-${{ colour }}
spec:
  replicas: ${{ replicas }}
  selector:
    matchLabels: {app: ${{ app }}, colour: ${{ colour }}}
  template:
    metadata:
      labels: {app: ${{ app }}, colour: ${{ colour }}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: busybox:1.37
          command: [sh, -c, "echo ${{ colour }} > /tmp/index.html; exec httpd -f -p ${{ listens }} -h /tmp"]
          ports:
            - containerPort: ${{ listens }}
---
${% endfor %}
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}-blue
spec:
  selector: {app: ${{ app }}, colour: blue}
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ app }}
spec:
  ingressClassName: nginx
  rules:
${% for host in [app, app ~ "-mobile"] %}
    - host: ${{ host }}.cutover.apps.test
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: ${{ app }}-blue
                port: {number: 80}
${% endfor %}
