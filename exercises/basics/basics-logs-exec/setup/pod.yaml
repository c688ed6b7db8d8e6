# The program is kept in a Secret, so that describing the Pod does not print the answers.
apiVersion: v1
kind: Secret
metadata:
  name: program
stringData:
  start: |
    mkdir -p /app/data
    echo 2.4.${{ build }} > /app/version
    touch /app/data/${{ app }}.db /app/data/${{ lock }}.lock
    echo "starting ${{ app }}"
    echo "the start code is ${{ code }}"
    echo "waiting for work"
    exec sleep infinity
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ app }}
spec:
  terminationGracePeriodSeconds: 1
  volumes:
    - {name: program, secret: {secretName: program}}
  containers:
    - name: app
      image: busybox:1.37
      command: [sh, /program/start]
      volumeMounts: [{name: program, mountPath: /program}]
