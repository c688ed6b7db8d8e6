# question: deadline-first
kubectl apply -f - <<'YAML'
apiVersion: batch/v1
kind: Job
metadata: {name: report}
spec:
  activeDeadlineSeconds: 5
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers: [{name: report, image: "busybox:1.37", command: [sleep, "600"]}]
YAML
kubectl wait --for=condition=Failed job/report --timeout=120s

# question: job-restart-policy
cat > job.yaml <<'YAML'
apiVersion: batch/v1
kind: Job
metadata: {name: import}
spec:
  template:
    spec:
      containers: [{name: import, image: "busybox:1.37"}]
YAML
