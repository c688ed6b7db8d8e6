# The target is a number, and the Service's own port is not 80.
# fails: inside/shape outside/shape

# step: inside
kubectl expose deployment ${{ app }} --name=${{ app }}-internal --port=${{ port }} --target-port=${{ container_port }}

# step: outside
kubectl create service nodeport ${{ app }}-public --tcp=${{ container_port }} --node-port=${{ node_port }}
kubectl set selector service ${{ app }}-public app=${{ app }}
