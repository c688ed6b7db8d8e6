# step: errors
kubectl logs -n ${{ namespace }} -l team=${{ teams[0] }} --all-containers --prefix --tail=-1 |
  grep ERROR > team-errors.log

# step: init
kubectl get pod ${{ pods[2] }} -n ${{ namespace }} -o jsonpath='{.spec.initContainers[*].name}'
kubectl logs ${{ pods[2] }} -n ${{ namespace }} -c ${{ inits[1] }} --timestamps > last-init.log
