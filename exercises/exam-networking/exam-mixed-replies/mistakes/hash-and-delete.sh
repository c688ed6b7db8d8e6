# The Pod is deleted, and the selector would not survive a rollout.
# fails: select/rest select/only-own

# step: select
kubectl -n ${{ ns }} delete pod ${{ pods[0] }}
hash=$(kubectl -n ${{ ns }} get replicasets -o jsonpath='{.items[0].metadata.labels.pod-template-hash}')
kubectl -n ${{ ns }} set selector service ${{ app }} pod-template-hash=$hash
