# The deadline is one level too deep, and retries happen in place.
# fails: job/deadline job/retries

# step: job
kubectl create job ${{ job }} --image=busybox:1.37 --dry-run=client -o json -- echo processed ${{ batch }} |
  jq '.spec += {completions: ${{ runs }}, parallelism: ${{ at_once }}, backoffLimit: ${{ retries }}}
    | .spec.template.spec += {activeDeadlineSeconds: ${{ deadline }}, restartPolicy: "OnFailure"}' | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ job }} --timeout=120s
