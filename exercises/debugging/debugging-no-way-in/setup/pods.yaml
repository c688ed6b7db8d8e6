apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ api }}-settings
data:
  SHARD: ${{ old_shard }}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ api }}
  labels: {app: ${{ api }}}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: api
      image: lab.test/app:v1-distroless
      envFrom:
        - configMapRef: {name: ${{ api }}-settings}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ loader }}
  labels: {app: ${{ loader }}}
spec:
  terminationGracePeriodSeconds: 1
  initContainers:
    - name: plan
      image: busybox:1.37
      command: [sh, -c, "expr ${{ rows }} '*' ${{ width }} > /work/batch"]
      volumeMounts:
        - {name: work, mountPath: /work}
  containers:
    - name: main
      image: busybox:1.37
      command: [sh, -c, "test `cat /work/batch` -le 1000 && exec sleep 86400"]
      volumeMounts:
        - {name: work, mountPath: /work}
  volumes:
    - {name: work, emptyDir: {}}
