apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ app }}-program
immutable: true
data:
  run.sh: |
    mkdir -p ${{ folder }}
    cd ${{ folder }}
    for name in sales audit; do
      { echo "$name log opened"; seq 12 | sed 's/.*/counter & is ready/'; } >> $name.log
    done
    n=0
    while true; do
      n=$((n + 1))
      echo "sale $n amount=$((n * 37 % 90 + 5))" >> sales.log
      echo "event $n drawer opened" >> audit.log
      sleep 2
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
          command: [sh, /program/run.sh]
          volumeMounts:
            - {name: program, mountPath: /program}
      volumes:
        - name: program
          configMap: {name: ${{ app }}-program}
