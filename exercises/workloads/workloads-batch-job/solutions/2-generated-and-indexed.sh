# step: job
kubectl create job ${{ job }} --image=docker.io/library/busybox:1.37 --dry-run=client -o json -- sh -c 'echo "processed ${{ batch }}"' |
  jq '.spec += {completions: ${{ runs }}, parallelism: ${{ at_once }}, completionMode: "Indexed",
    backoffLimit: ${{ retries }}, activeDeadlineSeconds: ${{ deadline }}}' | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ job }} --timeout=120s
