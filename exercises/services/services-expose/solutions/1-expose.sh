# step: inside
kubectl expose deployment ${{ app }} --name=${{ app }}-internal --port=${{ port }} --target-port=${{ port_name }}

# step: outside
kubectl expose deployment ${{ app }} --name=${{ app }}-public --type=NodePort --port=80 --target-port=${{ port_name }}
kubectl patch service ${{ app }}-public --patch '{"spec": {"ports": [{"port": 80, "nodePort": ${{ node_port }}}]}}'
