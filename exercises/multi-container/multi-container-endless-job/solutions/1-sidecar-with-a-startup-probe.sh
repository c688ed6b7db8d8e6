# step: finish
cat > multi-container-endless-job/job.yaml <<'YAML'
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
      initContainers:
        - name: proxy
          image: busybox:1.37
          restartPolicy: Always
          command:
            - sh
            - -c
            - ${{ proxy }}
      containers:
        - name: worker
          image: busybox:1.37
          command:
            - sh
            - -c
            - ${{ worker }}
YAML

# step: order
yq -i '.spec.template.spec.initContainers[0].startupProbe =
  {"tcpSocket": {"port": ${{ port }}}, "periodSeconds": 1, "failureThreshold": 30}' multi-container-endless-job/job.yaml
kubectl replace --force -f multi-container-endless-job/job.yaml
kubectl -n ${{ namespace }} wait --for=condition=Complete job/${{ job }} --timeout=120s
