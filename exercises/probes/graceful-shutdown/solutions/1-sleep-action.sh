# step: drain
# 2 s for the news to spread, 2 s for the last request, and some to spare.
kubectl patch deployment payments --patch '
spec:
  template:
    spec:
      terminationGracePeriodSeconds: 15
      containers:
        - name: app
          lifecycle:
            preStop:
              sleep: {seconds: 6}'
