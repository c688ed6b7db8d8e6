# fails: sweep/others-kept

# step: sweep
kubectl delete pods --field-selector=status.phase=Failed
