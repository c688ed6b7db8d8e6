apiVersion: v1
kind: Pod
metadata:
  name: reindex
spec:
  restartPolicy: Never
  containers:
    - name: reindex
      image: lab.test/app:v1
      env:
        - {name: MEMORY_MIB, value: "510"}
        - {name: MEMORY_MIB_PER_SECOND, value: "40"}
      resources:
        requests: {memory: 560Mi}
