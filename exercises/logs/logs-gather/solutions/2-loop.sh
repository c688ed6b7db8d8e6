# step: errors
for pod in $(kubectl get pods -l team=${{ teams[0] }} -o jsonpath='{.items[*].metadata.name}'); do
  for container in $(kubectl get pod "$pod" -o jsonpath='{.spec.containers[*].name}'); do
    kubectl logs "$pod" -c "$container" --timestamps | sed -n "/ERROR/s/^/$pod $container: /p"
  done
done | sort -r > team-errors.log

# step: init
kubectl logs ${{ pods[2] }} --all-containers --prefix --timestamps | grep '/${{ inits[1] }}]' |
  cut -d' ' -f2- > last-init.log
