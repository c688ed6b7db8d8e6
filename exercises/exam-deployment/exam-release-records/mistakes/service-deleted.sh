# The release is restored, but its Service is deleted afterwards.
# fails: restore/answers

# step: restore
helm rollback ${{ removed }} 2
kubectl delete service ${{ removed }}
