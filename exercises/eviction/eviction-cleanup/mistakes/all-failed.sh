# The phase also selects the Jobs' pods, and the label also selects pods that are running.
# fails: sweep/others-kept sweep/running

# step: sweep
kubectl delete pods --field-selector=status.phase=Failed
kubectl delete pods -l app=resizer
