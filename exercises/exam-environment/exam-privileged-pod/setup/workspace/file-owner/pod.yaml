apiVersion: v1
kind: Pod
metadata:
  name: ${{ pod }}
  namespace: ${{ namespace }}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: app
      image: busybox:1.37
      command:
        - sh
        - -c
        - mkdir -p ${{ folder }} && chown ${{ owner }} "$(mktemp -p ${{ folder }})" && exec sleep 86400
      securityContext:
        privileged: true
