# step: room
kubectl -n ${{ namespace }} get jobs
kubectl -n ${{ namespace }} delete job ${{ old[0] }} ${{ old[1] }}
kubectl -n ${{ namespace }} wait --for=jsonpath='{.status.used.count/jobs\.batch}'=2 quota/batch

# step: run
kubectl -n ${{ namespace }} describe quota batch
# In an editor: add these lines to the container, which ends the file.
cat >> /home/learner/ledger-job/job.yaml <<'EOF'
          resources:
            requests:
              cpu: ${{ cpu }}m
            limits:
              memory: ${{ memory }}Mi
EOF
kubectl apply -f /home/learner/ledger-job/job.yaml
kubectl -n ${{ namespace }} wait --for=condition=Complete job/${{ job }} --timeout=60s
