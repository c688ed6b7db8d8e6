# The most errors is not the highest share, and grep counts a name in any field.
# fails: metric/route count/payments

# step: metric
echo ${{ routes[2] }} > route.txt

# step: count
kubectl logs payments | grep 'payment failed' | grep -c ${{ providers[0] }} > failed-payments.txt
echo ${{ refusals }} > false-errors.txt
