apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  labels: {app: ledger}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - name: app
          image: lab.test/app:v1
          env:
            - {name: CRASH_AFTER, value: "1"}
            - {name: CRASH_MESSAGE, value: "journal segment ${{ segment }} has a bad checksum"}
