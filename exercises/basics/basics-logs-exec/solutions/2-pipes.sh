# step: logs
kubectl logs pod/${{ app }} | grep 'start code' > code.txt

# step: exec
kubectl exec ${{ app }} -c app -- head -n 1 /app/version > version.txt

# step: shell
echo 'cd /app/data && rm *.lock' | kubectl exec -i ${{ app }} -- sh
