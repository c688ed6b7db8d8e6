# fails: switch/blue-kept

# step: switch
kubectl set selector service ${{ app }} app=${{ app }},${{ key }}=green
kubectl scale deployment ${{ app }}-blue --replicas=0
