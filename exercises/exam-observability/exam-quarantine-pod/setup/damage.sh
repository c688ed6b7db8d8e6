kubectl -n ${{ ns }} exec ${{ bad }} -- sh -c 'printf "index damaged\nchecksum ${{ dump }}\n" > /data/index.dump'
for pod in ${{ bad }} ${{ good }}; do
  kubectl -n ${{ ns }} exec $pod -- curl -s -o /dev/null localhost:8080
done
