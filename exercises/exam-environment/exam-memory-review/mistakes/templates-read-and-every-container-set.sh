# fails: largest/named limits/rest-kept

# step: largest
mkdir -p memory-review
echo ${{ apps[1] }} > memory-review/largest.txt

# step: limits
kubectl set resources deployment/${{ apps[1] }} --limits=memory=${{ helper * times }}Mi
kubectl set resources deployment/${{ apps[2] }} --limits=memory=${{ single * times }}Mi
