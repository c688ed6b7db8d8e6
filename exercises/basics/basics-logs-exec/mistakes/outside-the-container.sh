# fails: logs/code exec/version shell/removed
# step: logs
kubectl logs ${{ app }} > code.txt

# step: exec
echo 1.37 > version.txt

# step: shell
rm -f /app/data/*.lock
