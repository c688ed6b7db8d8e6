# Only the evicted Pods are deleted, but the Pods of the Jobs get a label.
# fails: sweep/others-kept

# step: sweep
kubectl label pods -l job-name keep=yes
kubectl delete pods --field-selector=status.phase=Failed -l '!keep'
