# fails: metric/route trace/upstream count/false-errors

# step: metric
echo ${{ routes[1] }} > route.txt

# step: trace
echo payments > upstream.txt

# step: count
echo ${{ first_failures }} > failed-payments.txt
kubectl logs edge | grep -c ERROR > false-errors.txt
