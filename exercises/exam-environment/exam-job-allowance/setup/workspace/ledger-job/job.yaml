apiVersion: batch/v1
kind: Job
metadata:
  name: ${{ job }}
  namespace: ${{ namespace }}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: ledger
          image: busybox:1.37
          command: [echo, the ledger is closed]
