# The failing canary is promoted, and the canaries are only scaled down.
# fails: find/name promote/promoted remove/deployments remove/secrets

# step: find
mkdir -p canary-trial
echo ${{ app }}-${{ names[1] }} > canary-trial/failing.txt

# step: promote
kubectl set image deployment/${{ app }} api=lab.test/app:${{ tags[0] }}
kubectl scale deployment ${{ app }} --replicas=2

# step: remove
kubectl scale deployment ${{ app }}-${{ names[0] }} ${{ app }}-${{ names[1] }} --replicas=0
