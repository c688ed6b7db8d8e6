# The counts have changed places, and `sh -c` takes only the first word for its script.
# fails: job/counts job/output

# step: job
kubectl create job ${{ job }} --image=busybox:1.37 --dry-run=client -o json -- sh -c echo processed ${{ batch }} |
  jq '.spec += {completions: ${{ at_once }}, parallelism: ${{ runs }},
    backoffLimit: ${{ retries }}, activeDeadlineSeconds: ${{ deadline }}}' | kubectl create -f -
kubectl wait --for=condition=Complete job/${{ job }} --timeout=120s
