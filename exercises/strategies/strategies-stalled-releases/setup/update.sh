# A file by which the checks can tell this volume from a new one.
kubectl exec deployment/${{ writer }} -- sh -c 'date > /data/old-entries'
kubectl set image deployment/${{ writer }} writer=busybox:1.37
