# fails: share/same-app

# step: share
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      volumes: [{name: out, emptyDir: {medium: Memory, sizeLimit: ${{ limit }}}}]
      containers:
        - name: writer
          command: [sh, -c, "echo issue ${{ issue }} > /out/index.html; exec sleep 86400"]
          volumeMounts: [{name: out, mountPath: /out}]
        - {name: web, volumeMounts: [{name: out, mountPath: /usr/share/nginx/html}]}'
