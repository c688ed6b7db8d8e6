# step: finish
yq -o json multi-container-endless-job/job.yaml |
  jq '.spec.template.spec |= (.initContainers = [.containers[1] + {restartPolicy: "Always"}] | del(.containers[1]))' > again.json

# step: order
kubectl delete job ${{ job }}
jq '.spec.template.spec.initContainers += [{name: "wait", image: "busybox:1.37",
  command: ["sh", "-c", "until nc -z 127.0.0.1 ${{ port }}; do sleep 1; done"]}]' again.json | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ job }} --timeout=120s
