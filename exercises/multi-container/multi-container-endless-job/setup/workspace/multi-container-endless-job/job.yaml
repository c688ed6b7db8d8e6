apiVersion: batch/v1
kind: Job
metadata:
  name: ${{ job }}
  namespace: ${{ namespace }}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: worker
          image: busybox:1.37
          command:
            - sh
            - -c
            - ${{ worker }}
        - name: proxy
          image: busybox:1.37
          command:
            - sh
            - -c
            - ${{ proxy }}
