# fails: limits/first limits/second

# step: limits
kubectl set resources deployment/${{ apps[2] }} --limits=memory=${{ single * times }}M
