# step: logs
kubectl logs ${{ app }}
# Type the code in the field. The next line does the same: ">" saves what echo prints in the file.
echo ${{ code }} > code.txt

# step: exec
kubectl exec ${{ app }} -- cat /app/version
# Type the version in the field. The next line does the same.
echo 2.4.${{ build }} > version.txt

# step: shell
# You can also open a shell with "kubectl exec -it ${{ app }} -- sh", and type the ls and rm commands there.
kubectl exec ${{ app }} -- ls /app/data
kubectl exec ${{ app }} -- rm /app/data/${{ lock }}.lock
