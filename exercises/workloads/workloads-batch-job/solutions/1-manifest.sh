# step: job
kubectl apply -f - <<'YAML'
apiVersion: batch/v1
kind: Job
metadata:
  name: ${{ job }}
  namespace: ${{ namespace }}
spec:
  completions: ${{ runs }}
  parallelism: ${{ at_once }}
  backoffLimit: ${{ retries }}
  activeDeadlineSeconds: ${{ deadline }}
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: worker
          image: busybox:1.37
          command: [echo, processed, ${{ batch }}]
YAML
kubectl -n ${{ namespace }} wait --for=condition=Complete job/${{ job }} --timeout=120s
