# step: find
for site in east north west; do
  kubectl diff -k /home/learner/shop-sites/overlays/$site || echo $site > /home/learner/shop-sites/different.txt
done

# step: restore
kubectl apply -k /home/learner/shop-sites/overlays/${{ sites[0] }}
kubectl rollout status deployment/shop-${{ suffixes[0] }} -n ${{ namespace }}

# step: remove
grep -r CURRENCY=${{ currencies[1] }} /home/learner/shop-sites/overlays
kubectl delete -k /home/learner/shop-sites/overlays/${{ sites[1] }}
