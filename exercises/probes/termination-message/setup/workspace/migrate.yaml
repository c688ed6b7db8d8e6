apiVersion: v1
kind: Pod
metadata:
  name: migrate
spec:
  restartPolicy: Never
  containers:
    - name: migrate
      image: busybox:1.37
      command:
        - sh
        - -c
        - ${{ script }}
