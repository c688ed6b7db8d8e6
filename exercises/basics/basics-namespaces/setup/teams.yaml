${% for team in ["team-blue", "team-green", "team-red"] %}
---
apiVersion: v1
kind: Namespace
metadata:
  name: ${{ team }}
${% endfor %}
${% for name, team in [("cache", namespace), ("chat", "team-blue"), (app, teams[0]), ("cache", teams[1])] %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ name }}
  namespace: ${{ team }}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - {name: web, image: "nginx:1.27"}
${% endfor %}
