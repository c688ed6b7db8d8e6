# step: first
kubectl set image pod/${{ pods[0] }} -n ${{ namespace }} web=nginx:1.27

# step: second
kubectl get pod ${{ pods[1] }} -n ${{ namespace }} -o json |
  jq '.spec.nodeSelector["kubernetes.io/os"] = "linux"' | kubectl replace --force -f -

# step: third
kubectl get pod ${{ pods[2] }} -n ${{ namespace }} -o json |
  jq '.spec.containers[0].command = ["httpd", "-f", "-p", "${{ port }}", "-h", "/www"]' | kubectl replace --force -f -
kubectl wait --for=condition=Ready pod/${{ pods[2] }} -n ${{ namespace }} --timeout=90s
