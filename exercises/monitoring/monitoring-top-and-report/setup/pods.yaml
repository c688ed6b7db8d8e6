apiVersion: v1
kind: Pod
metadata:
  name: ${{ pods[0] }}
  labels: {team: ${{ teams[0] }}, shift: night}
spec:
  terminationGracePeriodSeconds: 1
  containers:
${% for i in [0, 1] %}
    - name: ${{ parts[i] }}
      image: lab.test/app:v1
      env:
        - {name: PORT, value: "${{ 8080 + i }}"}
        - {name: MEMORY_MIB, value: "${{ 12 if i == heavy else 0 }}"}
      resources:
        requests: {memory: 10Mi}
        limits: {memory: ${{ ["96Mi", "80Mi"][i] }}}
${% endfor %}
${% for name, team, shift, memory, limit in [
  (pods[1], teams[0], "day", 14, "256Mi"), (pods[2], teams[1], "night", 30, "128Mi")] %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ name }}
  labels: {team: ${{ team }}, shift: ${{ shift }}}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: ${{ parts[2] }}
      image: lab.test/app:v1
      env:
        - {name: MEMORY_MIB, value: "${{ memory }}"}
      resources:
        requests: {memory: 8Mi}
        limits: {memory: ${{ limit }}}
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ idle }}
  labels: {team: ${{ teams[0] }}, shift: night}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: ${{ parts[3] }}
      image: busybox:1.37
      command: [sleep, "86400"]
      resources:
        requests: {memory: 24Mi}
        limits: {memory: 1Gi}
