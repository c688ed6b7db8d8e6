apiVersion: v1
kind: Pod
metadata:
  name: fill
spec:
  restartPolicy: Never
  containers:
    - name: fill
      image: busybox:1.37
      command: [sh, -c, "echo 'edition ${{ edition }}' > /disk/edition"]
      volumeMounts:
        - {name: disk, mountPath: /disk}
  volumes:
    - name: disk
      hostPath: {path: /var/disks/${{ ns }}-1, type: DirectoryOrCreate}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ${{ ns }}-disk-1
spec:
  storageClassName: ${{ ns }}-manual
  accessModes: [ReadWriteOnce]
  capacity: {storage: ${{ capacity }}}
  hostPath: {path: /var/disks/${{ ns }}-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ other }}
spec:
  storageClassName: ${{ ns }}-shared
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: ${{ wanted }}}
  selector:
    matchLabels: {tier: ${{ tier }}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reader
spec:
  selector:
    matchLabels: {app: reader}
  template:
    metadata:
      labels: {app: reader}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:1.37
          command: [sleep, "86400"]
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: ${{ claim }}}
