# step: find
mkdir -p mixed-replies
kubectl -n ${{ ns }} get pods -l app=${{ app }},stage!=live -o name > mixed-replies/pod.txt

# step: select
kubectl -n ${{ ns }} delete service ${{ app }}
kubectl -n ${{ ns }} expose deployment ${{ app }} --port=80 --target-port=${{ port }} --type=NodePort

# step: publish
kubectl -n ${{ ns }} patch service ${{ app }} --type=json --patch '
- {op: replace, path: /spec/ports/0/nodePort, value: ${{ node_port }}}'
