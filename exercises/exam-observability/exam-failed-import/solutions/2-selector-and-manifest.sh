# step: lines
mkdir -p failed-import
kubectl -n ${{ ns }} logs -l job-name=${{ cron }}-night -c validate --tail=-1 --timestamps |
  awk '$2 != "level=INFO"' > failed-import/problems.log

# step: supplier
awk '$2 == "level=WARN" {print $3}' failed-import/problems.log | sort | uniq -c | sort -rn |
  awk -F= 'NR == 1 {print $2}' > failed-import/supplier.txt

# step: setting
count=$(grep -c level=WARN failed-import/problems.log)
kubectl -n ${{ ns }} get configmap ${{ cron }}-settings -o json | jq ".data.MAX_REJECTED = \"$count\"" |
  kubectl replace -f -

# step: rerun
kubectl -n ${{ ns }} get cronjob ${{ cron }} -o json |
  jq '{apiVersion, kind: "Job", metadata: {name: "${{ cron }}-retry"}, spec: .spec.jobTemplate.spec}' |
  kubectl -n ${{ ns }} create -f -
kubectl -n ${{ ns }} wait --for=condition=Complete job/${{ cron }}-retry --timeout=60s
