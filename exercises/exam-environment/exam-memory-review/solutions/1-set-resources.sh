# step: largest
kubectl -n ${{ namespace }} describe pods | grep -E '^Name:|^  [a-z]+:$|Limits|Requests|memory'
mkdir -p /home/learner/memory-review
echo ${{ apps[0] }} > /home/learner/memory-review/largest.txt

# step: limits
kubectl -n ${{ namespace }} set resources deployment/${{ apps[1] }} -c cache --limits=memory=${{ helper * times }}Mi
kubectl -n ${{ namespace }} set resources deployment/${{ apps[2] }} -c app --limits=memory=${{ single * times }}Mi
kubectl -n ${{ namespace }} rollout status deployment/${{ apps[1] }}
kubectl -n ${{ namespace }} rollout status deployment/${{ apps[2] }}
