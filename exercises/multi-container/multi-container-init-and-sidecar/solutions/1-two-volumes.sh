# step: init
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes:
        - {name: site, emptyDir: {}}
      initContainers:
        - name: ${{ init }}
          image: busybox:1.37
          command: [sh, -c, "echo notice ${{ notice }} > /www/index.html"]
          volumeMounts:
            - {name: site, mountPath: /www}
      containers:
        - name: web
          volumeMounts:
            - {name: site, mountPath: /www}'

# step: sidecar
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes:
        - {name: logs, emptyDir: {}}
      containers:
        - name: web
          volumeMounts:
            - {name: logs, mountPath: ${{ logs }}}
        - name: ${{ sidecar }}
          image: busybox:1.37
          command: [tail, -F, ${{ logs }}/access.log]
          volumeMounts:
            - {name: logs, mountPath: ${{ logs }}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
