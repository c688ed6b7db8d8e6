# step: split
kubectl patch deployment ${{ app }} -n ${{ namespace }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - {name: logs, mountPath: ${{ folder }}}
        - name: ${{ sales }}
          image: busybox:1.37
          command: [tail, -n, "+1", -F, /logs/sales.log]
          volumeMounts:
            - {name: logs, mountPath: /logs, readOnly: true}
        - name: ${{ audit }}
          image: busybox:1.37
          command: [tail, -n, "+1", -F, /logs/audit.log]
          volumeMounts:
            - {name: logs, mountPath: /logs, readOnly: true}
      volumes:
        - {name: logs, emptyDir: {}}'
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}

# step: default
kubectl patch deployment ${{ app }} -n ${{ namespace }} --patch '
spec:
  template:
    metadata:
      annotations:
        kubectl.kubernetes.io/default-container: ${{ audit }}'
kubectl rollout status deployment/${{ app }} -n ${{ namespace }}
