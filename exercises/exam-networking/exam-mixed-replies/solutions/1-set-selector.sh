# step: find
kubectl -n ${{ ns }} get pods -l app=${{ app }} --show-labels
mkdir -p ~/mixed-replies
echo ${{ pods[0] }} > ~/mixed-replies/pod.txt

# step: select
kubectl -n ${{ ns }} set selector service ${{ app }} app=${{ app }},stage=live

# step: publish
kubectl -n ${{ ns }} patch service ${{ app }} --patch '
spec:
  type: NodePort
  ports: [{port: 80, nodePort: ${{ node_port }}}]'
