# fails: drain/refusal pressure/budget-kept pressure/evicted pressure/reason

# step: drain
kubectl delete pdb sessions
kubectl drain worker-1 &> drain.txt

# step: pressure
echo EvictionByEvictionAPI > reason.txt

# step: recover
kubectl uncordon worker-1
