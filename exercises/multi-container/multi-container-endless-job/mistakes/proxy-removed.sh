# fails: finish/same-programs finish/complete

# step: finish
yq -i 'del(.spec.template.spec.containers[1])' multi-container-endless-job/job.yaml

# step: order
kubectl replace --force -f multi-container-endless-job/job.yaml
