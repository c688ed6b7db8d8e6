# step: container
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
        - name: ${{ adapter }}
          image: busybox:1.37
          command: [sh, /scripts/convert.sh]
          volumeMounts:
            - {name: script, mountPath: /scripts}
      volumes:
        - name: script
          configMap: {name: metrics-script}'

# step: share
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - {name: shared, mountPath: /var/stats}
        - name: ${{ adapter }}
          volumeMounts:
            - {name: shared, mountPath: /input, readOnly: true}
      volumes:
        - name: shared
          emptyDir: {}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=90s

# step: expose
kubectl -n ${{ namespace }} expose deployment ${{ app }} --name=${{ app }}-metrics --port=80 --target-port=${{ port }}
