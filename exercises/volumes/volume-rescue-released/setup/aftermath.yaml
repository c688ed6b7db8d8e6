${% for name, owner in [(lost, ns), (decoy, ns ~ "-staging")] | sort %}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: ${{ name }}
spec:
  storageClassName: ${{ ns }}-kept
  persistentVolumeReclaimPolicy: Retain
  accessModes: [ReadWriteOnce]
  capacity: {storage: ${{ capacity }}}
  hostPath: {path: /var/disks/${{ name }}}
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    namespace: ${{ owner }}
    name: ${{ app }}-data
    uid: 5b1e7c40-93d2-4f6a-8c11-2e7d90a4b36${{ loop.index }}
${% endfor %}
${% for name in [app ~ "-data", other] %}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ name }}
spec:
  storageClassName: standard
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 500Mi}
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: fill
spec:
  restartPolicy: Never
  containers:
    - name: fill
      image: busybox:1.37
      command:
        - sh
        - -c
        - |
          set -e
          echo 'live batch ${{ batch }}' > /lost/records
          echo 'test data' > /decoy/records
          echo 'files of batch ${{ batch }}' > /other/index
      volumeMounts:
        - {name: lost, mountPath: /lost}
        - {name: decoy, mountPath: /decoy}
        - {name: other, mountPath: /other}
  volumes:
    - name: lost
      hostPath: {path: /var/disks/${{ lost }}, type: DirectoryOrCreate}
    - name: decoy
      hostPath: {path: /var/disks/${{ decoy }}, type: DirectoryOrCreate}
    - name: other
      persistentVolumeClaim: {claimName: ${{ other }}}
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
          command: [sleep, "86400"]
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: ${{ app }}-data}
