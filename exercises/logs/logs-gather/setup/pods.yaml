${% for name in pods[:3] %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ name }}
  labels: {team: ${{ teams[1] if loop.last else teams[0] }}}
spec:
  terminationGracePeriodSeconds: 1
${% if loop.last %}
  initContainers:
    - name: ${{ inits[0] }}
      image: busybox:1.37
      command: [echo, the database is reachable]
    - name: ${{ inits[1] }}
      image: busybox:1.37
      command:
        - sh
        - -c
        - |
          echo "upgrading the schema"
          for n in $(seq 14); do echo "step $n of 14 applied"; done
          echo "schema ${{ schema }} is in place"
${% endif %}
  containers:
    - name: server
      image: busybox:1.37
      command:
        - sh
        - -c
        - |
          for n in $(seq 12); do echo "INFO request $n served"; done
          echo "ERROR the database timed out ref=${{ [refs, early_ref, other_ref][loop.index0] }}"
          echo "WARN retrying after an error"
          for n in $(seq 13 40); do echo "INFO request $n served"; done
${% if loop.index == 2 %}
          echo "ERROR the payment was declined ref=${{ late_ref }}"
${% endif %}
          echo "INFO idle"
          exec sleep 86400
${% if loop.first %}
    - name: proxy
      image: busybox:1.37
      command:
        - sh
        - -c
        - |
          echo "INFO accepting connections"
          echo "ERROR the upstream closed the connection ref=${{ proxy_ref }}"
          echo "INFO idle"
          exec sleep 86400
${% endif %}
${% endfor %}
