# fails: room/deleted run/kept

# step: room
kubectl patch quota batch --patch 'spec: {hard: {count/jobs.batch: "5"}}'
kubectl wait --for=jsonpath='{.status.hard.count/jobs\.batch}'=5 quota/batch
